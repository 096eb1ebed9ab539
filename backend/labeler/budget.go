package labeler

import (
	"context"
	"time"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// Limits are the owner's rules for spending.
type Limits struct {
	MonthlyUSD float64 `json:"monthly_usd"`
	AutoSend   bool    `json:"auto_send"` // her standing consent to send new comments
}

var limits = store.Setting[Limits]{Name: "limits", Default: Limits{MonthlyUSD: 8}}

// Budget is how this month's spending stands. A batch belongs to the month in which it was sent.
type Budget struct {
	Limits
	Month       string  `json:"month"` // 2026-03
	SpentUSD    float64 `json:"spent_usd"`
	ReservedUSD float64 `json:"reserved_usd"` // the ceiling of what is in flight
	LeftUSD     float64 `json:"left_usd"`
}

// SetLimits stores her rules. They bind every wave from now on, also of a job under way.
func (l *Labeler) SetLimits(ctx context.Context, hers Limits) error {
	if !isAmount(hers.MonthlyUSD) {
		return shop.Fail(shop.Usage, "claude.bad_amount", nil)
	}
	return limits.Set(ctx, l.payer, hers)
}

// Budget returns this month's, which her data and the sample's share.
func (l *Labeler) Budget(ctx context.Context) (Budget, error) {
	hers, err := limits.Get(ctx, l.payer)
	if err != nil {
		return Budget{}, err
	}
	batches, err := l.paidBatches(ctx)
	now := l.now()
	first := time.Date(now.Year(), now.Month(), 1, 0, 0, 0, 0, now.Location())
	budget := Budget{Limits: hers, Month: now.Format("2006-01")}
	for _, batch := range batches {
		thisMonth := !batch.SentAt.Before(first)
		if thisMonth {
			budget.SpentUSD += batch.CostUSD
		}
		if inFlight(batch) || thisMonth && batch.State == shop.BatchDoubtful && !batch.Resent {
			budget.ReservedUSD += max(0, batch.CeilingUSD-batch.CostUSD)
		}
	}
	budget.LeftUSD = max(0, budget.MonthlyUSD-budget.SpentUSD-budget.ReservedUSD)
	return budget, err
}

func inFlight(batch shop.Batch) bool {
	return batch.State == shop.BatchRunning || batch.State == shop.BatchUncertain
}
