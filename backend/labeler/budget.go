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
	AutoSend   bool    `json:"auto_send"` // send new comments without asking each time
}

var limitsSetting = store.Setting[Limits]{Name: "limits", Default: Limits{MonthlyUSD: 8}}

// Budget is this month's spending. A batch belongs to the month in which it was sent.
type Budget struct {
	Limits
	Month       string  `json:"month"` // 2026-03
	SpentUSD    float64 `json:"spent_usd"`
	ReservedUSD float64 `json:"reserved_usd"` // the ceiling of what is in flight
	LeftUSD     float64 `json:"left_usd"`
}

// SetLimits stores her rules. They apply to every batch from now on, even those of a job that has begun.
func (l *Labeler) SetLimits(ctx context.Context, limits Limits) error {
	if !isAmount(limits.MonthlyUSD) {
		return shop.Fail(shop.Usage, "claude.bad_amount", nil)
	}
	return limitsSetting.Set(ctx, l.payer, limits)
}

// Budget returns this month's budget. Her data and the sample share it.
func (l *Labeler) Budget(ctx context.Context) (Budget, error) {
	limits, err := limitsSetting.Get(ctx, l.payer)
	if err != nil {
		return Budget{}, err
	}
	batches, err := l.paidBatches(ctx)
	now := l.now()
	first := time.Date(now.Year(), now.Month(), 1, 0, 0, 0, 0, now.Location())
	budget := Budget{Limits: limits, Month: now.Format("2006-01")}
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
