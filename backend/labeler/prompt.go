package labeler

import (
	"context"
	"slices"
	"strings"

	"tanda/backend/privacy"
	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// nextPrompt returns what a request that left now would be told: the revision in force, with the problems in use.
func (l *Labeler) nextPrompt(ctx context.Context) (shop.Prompt, error) {
	prompt, err := l.db.Labels().Prompt(ctx)
	if err != nil {
		return prompt, err
	}
	catalog, err := loadCatalog(ctx, l.db)
	for _, problem := range catalog {
		if problem.InUse() && isInUse(problem.Topic, prompt.Topics) {
			prompt.Problems = append(prompt.Problems, shop.OfferedProblem{
				Key: problem.Key, Topic: problem.Topic, Meaning: meaningOf(problem, catalog),
			})
		}
	}
	return prompt, err
}

// meaningOf describes a problem and those that she merged into it, redacted and on one line.
func meaningOf(problem shop.Problem, catalog problems.Catalog) string {
	var parts []string
	for _, other := range catalog {
		if target, counts := catalog.Resolve(other.Key); counts && target.Key == problem.Key {
			parts = append(parts, privacy.Redact(strings.Join(strings.Fields(other.Name), " ")), problems.Meaning(other))
		}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}

func isInUse(topic string, topics []shop.Topic) bool {
	i := indexOf(topic, topics)
	return i >= 0 && !topics[i].Retired
}

func loadCatalog(ctx context.Context, db *store.DB) (problems.Catalog, error) {
	catalog, err := problems.Load(ctx, db.Reader())
	return catalog, store.Explain(db.Folder(), err)
}
