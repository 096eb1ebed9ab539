package api

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"tanda/backend/store"
	"tanda/backend/words"
)

// Theme is the palette of the screens.
type Theme string

// SystemTheme follows the desktop.
const (
	SystemTheme Theme = "system"
	LightTheme  Theme = "light"
	DarkTheme   Theme = "dark"
)

// Preferences are the owner's choices about the screens. They hold in the sample too.
type Preferences struct {
	Language words.Language `json:"language"`
	Theme    Theme          `json:"theme"`
}

// preferences are also kept in memory, so that they work when the data folder does not.
type preferences struct {
	folders *folders
	setting store.Setting[Preferences]
	forced  words.Language // overrides what she chose in an earlier run
	current atomic.Pointer[Preferences]
}

func preferencesSetting(language words.Language) store.Setting[Preferences] {
	return store.Setting[Preferences]{Name: "preferences", Default: Preferences{Language: language, Theme: SystemTheme}}
}

// ChosenLanguage returns the language that she chose for the screens, or else the usual one.
func ChosenLanguage(ctx context.Context, db *store.DB, usual words.Language) (words.Language, error) {
	chosen, err := preferencesSetting(usual).Get(ctx, db)
	return chosen.Language, err
}

func loadPreferences(ctx context.Context, folders *folders, config Config) *preferences {
	p := &preferences{folders: folders, setting: preferencesSetting(config.Language)}
	if config.ForceLanguage {
		p.forced = config.Language
	}
	p.load(ctx)
	return p
}

func (p *preferences) load(ctx context.Context) {
	current := p.setting.Default
	if own, err := p.folders.ownFolder(); err == nil {
		if stored, err := p.setting.Get(ctx, own.db); err == nil {
			current = stored
		}
	}
	current.Language = cmp.Or(p.forced, current.Language)
	p.current.Store(&current)
}

func (p *preferences) register(r routes) {
	handle(r, "preferences/set", p.set)
}

func (p *preferences) get() Preferences { return *p.current.Load() }

func (p *preferences) language() words.Language { return p.get().Language }

func (p *preferences) set(ctx context.Context, chosen Preferences) (None, error) {
	if !slices.Contains([]words.Language{words.Spanish, words.English}, chosen.Language) ||
		!slices.Contains([]Theme{SystemTheme, LightTheme, DarkTheme}, chosen.Theme) {
		return None{}, badRequest("preferences/set")
	}
	p.current.Store(&chosen)
	own, _ := p.folders.ownFolder()
	if own == nil {
		return None{}, nil
	}
	return None{}, p.setting.Set(ctx, own.db, chosen)
}
