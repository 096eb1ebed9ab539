package labeler

import (
	"context"
	_ "embed"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// Price is a model's standard price, in dollars per million tokens.
type Price struct {
	ID        string  `json:"id" toml:"id"`
	Name      string  `json:"name" toml:"name"`
	InputUSD  float64 `json:"input_usd" toml:"input_usd"`
	OutputUSD float64 `json:"output_usd" toml:"output_usd"`
}

// Prices is the table behind every estimate. The API gives no prices, so the owner can edit it.
type Prices struct {
	AsOf        string  `json:"as_of" toml:"as_of"` // 2026-12-01
	PesosPerUSD float64 `json:"pesos_per_usd" toml:"pesos_per_usd"`
	Models      []Price `json:"models" toml:"models"` // the default first
}

//go:embed prices.toml
var builtInPrices string

var editedPrices = store.Setting[*Prices]{Name: "prices"}

// Prices returns her table, with any built-in model that it lacks.
func (l *Labeler) Prices(ctx context.Context) (Prices, error) {
	var builtIn Prices
	if _, err := toml.Decode(builtInPrices, &builtIn); err != nil {
		return Prices{}, err
	}
	edited, err := editedPrices.Get(ctx, l.payer)
	if err != nil || edited == nil {
		return builtIn, err
	}
	for _, price := range builtIn.Models {
		if edited.index(price.ID) < 0 {
			edited.Models = append(edited.Models, price)
		}
	}
	return *edited, nil
}

// SetPrices stores her table, dated today. A batch already sent keeps the prices that it was sent with.
func (l *Labeler) SetPrices(ctx context.Context, prices Prices) error {
	if !isPositive(prices.PesosPerUSD) {
		return shop.Fail(shop.Usage, "claude.bad_rate", nil)
	}
	for i, price := range prices.Models {
		if price.ID == "" || prices.index(price.ID) != i || !isPositive(price.InputUSD) || !isPositive(price.OutputUSD) {
			return shop.Fail(shop.Usage, "claude.bad_price", shop.Facts{"Model": price.ID})
		}
	}
	prices.AsOf = l.db.Now().Format(time.DateOnly)
	return editedPrices.Set(ctx, l.payer, &prices)
}

// CheckModel fails as wrong usage for a model that has no price. An empty id is the default model.
func (l *Labeler) CheckModel(ctx context.Context, id string) error {
	prices, err := l.Prices(ctx)
	if err == nil {
		_, err = prices.of(id)
	}
	return err
}

// of returns a model's price, or the default model's if id is empty.
func (p Prices) of(id string) (Price, error) {
	if id == "" {
		return p.Models[0], nil
	}
	if i := p.index(id); i >= 0 {
		return p.Models[i], nil
	}
	known := make([]string, len(p.Models))
	for i, price := range p.Models {
		known[i] = price.ID
	}
	return Price{}, shop.Fail(shop.Usage, "claude.unknown_model", shop.Facts{"Model": id, "Known": strings.Join(known, ", ")})
}

func (p Prices) index(id string) int {
	return slices.IndexFunc(p.Models, func(price Price) bool { return price.ID == id })
}

func isPositive(amount float64) bool { return amount > 0 && !math.IsInf(amount, 0) }

func isAmount(amount float64) bool { return amount == 0 || isPositive(amount) }
