package api

import (
	"context"

	"tanda/backend/keychain"
	"tanda/backend/shop"
)

// KeyStatus says where the API key comes from. No route returns the key itself.
type KeyStatus struct {
	Source   keychain.Source `json:"source"`
	Keychain bool            `json:"keychain"`           // the system has one, so a saved key outlasts this run
	Untested shop.Code       `json:"untested,omitempty"` // from key/save: why the key was kept without passing its test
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
	handle(r, "key/save", inOwn(k.folders, k.save))
	handle(r, "key/remove", k.remove)
	handle(r, "key/test", inOwn(k.folders, k.test))
}

func (k keyRoutes) status(context.Context, None) (KeyStatus, error) {
	_, source := k.keys.Key()
	return KeyStatus{Source: source, Keychain: keychain.Available()}, nil
}

func (k keyRoutes) set(ctx context.Context, request KeyRequest) (KeyStatus, error) {
	if err := k.keys.Save(request.Key); err != nil {
		return KeyStatus{}, err
	}
	return k.changed(ctx)
}

// save is set for a key that has yet to be tested.
func (k keyRoutes) save(ctx context.Context, own *folder, request KeyRequest) (KeyStatus, error) {
	untested, err := own.labelling.SaveKey(ctx, request.Key)
	if err != nil {
		return KeyStatus{}, err
	}
	status, err := k.changed(ctx)
	status.Untested = shop.CodeOf(untested)
	return status, err
}

func (k keyRoutes) changed(ctx context.Context) (KeyStatus, error) {
	if err := k.folders.retryLabelling(ctx); err != nil {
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
