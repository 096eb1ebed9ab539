package export

import (
	"cmp"
	"context"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

// names is what she calls the keys of a label, looked up once for all the lines.
type names struct {
	words.Language
	topics    map[string]string
	tones     map[shop.Tone]string
	labellers map[shop.Labeller]string
}

func (s Selection) names(ctx context.Context) (names, error) {
	say := s.Language.Say
	n := names{s.Language, map[string]string{}, map[shop.Tone]string{}, map[shop.Labeller]string{}}
	for _, tone := range shop.Tones {
		n.tones[tone] = say("export.tone."+string(tone), nil)
	}
	for _, labeller := range []shop.Labeller{shop.ByOwner, shop.ByClaude, shop.ByRules} {
		n.labellers[labeller] = say("export.labeller."+string(labeller), nil)
	}
	var key, name string
	err := store.Each(ctx, s.DB.Reader(), []any{&key, &name}, func() error {
		n.topics[key] = cmp.Or(name, key)
		return nil
	}, "SELECT key, name FROM topics")
	return n, err
}
