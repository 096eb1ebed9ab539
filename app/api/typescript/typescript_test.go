package typescript

import (
	"reflect"
	"strings"
	"testing"
	"time"
)

// Crust is how a loaf came out.
type Crust string

const (
	Golden Crust = "golden"
	Burnt  Crust = "burnt"
)

type Baked struct {
	At time.Time `json:"at"`
}

type Loaf struct {
	Baked
	Crust  Crust         `json:"crust,omitempty"` // if anyone looked
	Next   *Loaf         `json:"next"`
	Slices []*float64    `json:"slices"`
	Prices map[Crust]int `json:"prices"`
	Secret string        `json:"-"`
}

var loaves = map[string]Route{"loaf/get": {reflect.TypeFor[struct{}](), reflect.TypeFor[Loaf]()}}

func TestGenerate(t *testing.T) {
	got, err := Generator{"tanda", "../../..", map[reflect.Type]string{reflect.TypeFor[time.Time](): "string"}}.Generate(loaves)
	const want = `export interface Routes {
  'loaf/get': { request: Record<string, never>; response: Loaf };
}

/** Crust is how a loaf came out. */
export type Crust = 'golden' | 'burnt';

export interface Loaf {
  at: string;
  /** if anyone looked */
  crust?: Crust;
  next: Loaf | null;
  slices: (number | null)[];
  prices: Partial<Record<Crust, number>>;
}
`
	if err != nil || !strings.HasSuffix(got, want) {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestATypeFromAnotherModuleIsNotGuessed(t *testing.T) {
	if _, err := (Generator{Module: "tanda", Root: "../../.."}).Generate(loaves); err == nil || !strings.Contains(err.Error(), "time.Time") {
		t.Errorf("got %v", err)
	}
}
