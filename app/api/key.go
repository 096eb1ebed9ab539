package api

import (
	"context"

	"tanda/backend/keychain"
)

// KeyStatus says where the API key comes from. No route returns the key itself.
type KeyStatus struct {
	Source keychain.Source `json:"source"`
}

// KeyRequest carries an API key. For key/test, an empty one means the key in use.
type KeyRequest struct {
	Key string `json:"key"`
}

type keyRoutes struct {
	folders *folders
	keys    *keychain.Keychain
}

func (k keyRoutes) register(r routes) {
	handle(r, "key/status", k.status)
	handle(r, "key/set", k.set)
	handle(r, "key/remove", k.remove)
	handle(r, "key/test", inOwn(k.folders, k.test))
}

func (k keyRoutes) status(context.Context, None) (KeyStatus, error) {
	_, source := k.keys.Key()
	return KeyStatus{source}, nil
}

func (k keyRoutes) set(ctx context.Context, request KeyRequest) (KeyStatus, error) {
	if err := k.keys.Save(request.Key); err != nil {
		return KeyStatus{}, err
	}
	return k.status(ctx, None{})
}

func (k keyRoutes) remove(ctx context.Context, _ None) (KeyStatus, error) {
	if err := k.keys.Forget(); err != nil {
		return KeyStatus{}, err
	}
	return k.status(ctx, None{})
}

func (keyRoutes) test(ctx context.Context, own *folder, request KeyRequest) (None, error) {
	return None{}, own.labelling.TestKey(ctx, request.Key)
}
