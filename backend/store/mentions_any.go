package store

import "context"

// AnyMentionNames reports whether any author's mention names one of those problems, in force or not.
func AnyMentionNames(ctx context.Context, q Querier, problems []string) (named bool, err error) {
	err = One(ctx, q, []any{&named}, `
		SELECT EXISTS (
			SELECT 1 FROM json_each(?) problem CROSS JOIN (
				SELECT mentions FROM rule_labels UNION ALL SELECT mentions FROM claude_labels
				UNION ALL SELECT mentions FROM owner_labels UNION ALL SELECT mentions FROM corrections)
			WHERE instr(mentions, ',' || problem.value || ','))`, List(problems))
	return named, err
}
