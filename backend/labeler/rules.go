package labeler

import (
	"context"

	"tanda/backend/labeler/rules"
	"tanda/backend/problems"
	"tanda/backend/store"
)

// rulesPerTransaction keeps another writer's wait to a fraction of a second.
const rulesPerTransaction = 10_000

// ApplyRules gives a provisional label and mentions to each text that today's rules have not labelled, and returns how many.
// It needs no key and sends nothing. If it is stopped, the next call goes on from there.
func (l *Labeler) ApplyRules(ctx context.Context) (int, error) {
	catalog, err := problems.Load(ctx, l.db.Reader())
	if err != nil {
		return 0, err
	}
	reader := rules.NewReader(catalog)
	total := 0
	for ctx.Err() == nil {
		labelled, err := l.db.RuleLabels().Advance(ctx, store.Rules{Version: reader.Version(), Read: reader.Read}, rulesPerTransaction)
		total += labelled
		if err != nil || labelled < rulesPerTransaction {
			return total, err
		}
	}
	return total, ctx.Err()
}
