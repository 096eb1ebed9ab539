package columns

import (
	_ "embed"
	"sync"

	"tanda/backend/shop"
)

var (
	//go:embed weights.toml
	weightsFile string

	weights = sync.OnceValue(func() *weightTable { return decode[weightTable](weightsFile) })
)

type weightTable struct {
	Headers struct {
		Names, Words, Failing worth
		Weak                  int
	}
	Close   map[shop.Field]int
	Fields  map[shop.Field]signWeights
	Unnamed map[shop.Field]signWeights
	Kinds   map[shop.Kind]map[shop.Field]signWeights
	Reviews struct {
		Close int
		Signs map[string]int
	}
}

// worth is the score of the first and of the last header in a list.
type worth [2]int

func (w worth) at(rank int, list phrases) int { return w[0] - (w[0]-w[1])*rank/len(list) }

func (w worth) least() int { return w[1] }

// signWeights gives the weight of signs by their names.
type signWeights map[string]float64
