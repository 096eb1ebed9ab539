package sample

import (
	_ "embed"
	"math/rand/v2"
	"sync"

	"github.com/BurntSushi/toml"
)

var (
	//go:embed data/bakery.toml
	bakeryFile string
	//go:embed data/comments.toml
	commentsFile string
	//go:embed data/long_comments.toml
	longCommentsFile string
	//go:embed data/details.toml
	detailsFile string
)

// tables is what the data files say; they explain their fields.
type tables struct {
	Weekdays  [7]float64
	Months    [12]float64
	Feasts    map[string]float64
	Channels  []channel
	Spellings []string
	Products  []product
	Endings   map[string][]string
	Kinds     []kind
	Long      longComments
	Details   detailTables
}

type channel struct {
	Name      string
	Weight    float64
	Anonymous float64 // the share of orders with no phone
	Delivers  bool
}

type product struct {
	Name, Singular, Plural string
	Pesos, Weight          float64
	Most                   int
	From, To               string // its season, if it has one
	Troubled               bool
}

// kind is a family of comments with one topic and tone.
type kind struct {
	Topic, Tone, Ending string
	Phrases             []string
	Weight              float64
	Delivered           bool    // said only of delivered orders
	Lately, Troubled    float64 // factors of the weight, in the last two months and for the troubled product
	Fixed               float64 // likewise, since the Fix
}

var loadTables = sync.OnceValue(func() *tables {
	var t tables
	if _, err := toml.Decode(bakeryFile+"\n"+commentsFile+"\n"+longCommentsFile+"\n"+detailsFile, &t); err != nil {
		panic(err) // the files are part of the program
	}
	return &t
})

// draw picks an item with a chance in proportion to its weight.
func draw[T any](random *rand.Rand, items []T, weight func(*T) float64) *T {
	total := 0.0
	for i := range items {
		total += weight(&items[i])
	}
	left := random.Float64() * total
	for i := range items {
		left -= weight(&items[i])
		if left < 0 {
			return &items[i]
		}
	}
	return &items[0]
}

func pick(random *rand.Rand, items []string) string { return items[random.IntN(len(items))] }
