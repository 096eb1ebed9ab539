package labeler

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

// minProposalComments is how many comments must have a complaint before it is offered to her.
const minProposalComments = 3

// Proposals lists the complaints that recur and fit no problem, the commonest first.
func Proposals(ctx context.Context, db *store.DB) ([]shop.Proposal, error) {
	catalog, err := loadCatalog(ctx, db)
	if err != nil {
		return nil, err
	}
	open, err := db.Proposals().Open(ctx)
	if err != nil {
		return nil, err
	}
	prompt, err := db.Labels().Prompt(ctx)
	if err != nil {
		return nil, err
	}
	byGist := map[string][]store.ProposedMention{}
	for _, mention := range open {
		if !isInUse(mention.Topic, prompt.Topics) {
			mention.Topic = shop.TopicOther
		}
		byGist[mention.Gist] = append(byGist[mention.Gist], mention)
	}
	taken := keysByName(catalog)
	proposals := []shop.Proposal{}
	for gist, mentions := range byGist {
		if proposal := summarise(mentions); taken[gist] == "" && proposal.Comments >= minProposalComments {
			proposals = append(proposals, proposal)
		}
	}
	slices.SortFunc(proposals, func(a, b shop.Proposal) int {
		return cmp.Or(cmp.Compare(b.Comments, a.Comments), cmp.Compare(a.Name, b.Name))
	})
	return proposals, nil
}

// summarise takes the commonest spelling and topic of one name's mentions, and counts each comment once.
func summarise(mentions []store.ProposedMention) (proposal shop.Proposal) {
	names, topics, counted := map[string]int{}, map[string]int{}, map[int64]bool{}
	for _, mention := range mentions {
		if !counted[mention.Text] {
			counted[mention.Text] = true
			names[mention.Name] += mention.Comments
			topics[mention.Topic] += mention.Comments
			proposal.Comments += mention.Comments
		}
	}
	proposal.Name, proposal.Topic = commonest(names), commonest(topics)
	return proposal
}

// commonest breaks a tie alphabetically.
func commonest(counts map[string]int) string {
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return cmp.Compare(counts[a], counts[b]) })
}

// keysByName maps the gist of every name that a problem has, or had built in, to its key.
func keysByName(catalog problems.Catalog) map[string]string {
	keys := map[string]string{}
	for _, problem := range slices.Concat(problems.BuiltIn(), catalog) {
		for _, language := range []words.Language{words.Spanish, words.English} {
			keys[shop.Gist(problems.Name(problem, language))] = problem.Key
		}
	}
	return keys
}

// AcceptProposal makes a problem of hers of one of the Proposals, with its mentions. It sends and outdates nothing.
func AcceptProposal(ctx context.Context, db *store.DB, name string) error {
	proposal, err := findProposal(ctx, db, name)
	if err != nil {
		return err
	}
	err = db.Proposals().Accept(ctx, func(ctx context.Context, q store.Querier) (shop.Problem, error) {
		return problems.New(ctx, q, proposal.Name, proposal.Topic)
	})
	if errors.Is(err, store.ErrStale) {
		return unknownProposal()
	}
	return err
}

// DismissProposal declines one of the Proposals for good. Its mentions stay complaints under their topic.
func DismissProposal(ctx context.Context, db *store.DB, name string) error {
	proposal, err := findProposal(ctx, db, name)
	if err != nil {
		return err
	}
	return db.Proposals().Dismiss(ctx, proposal.Name)
}

func findProposal(ctx context.Context, db *store.DB, name string) (shop.Proposal, error) {
	proposals, err := Proposals(ctx, db)
	i := slices.IndexFunc(proposals, func(p shop.Proposal) bool { return shop.Gist(p.Name) == shop.Gist(name) })
	if i < 0 {
		return shop.Proposal{}, cmp.Or(err, unknownProposal())
	}
	return proposals[i], nil
}

func unknownProposal() error { return shop.Fail(shop.NotFound, "proposals.unknown", nil) }

// matchProposals gives a mention the problem whose name Claude proposed for it.
// She may have added or accepted that problem after the batch left.
func matchProposals(answers []shop.Answer, catalog problems.Catalog) {
	keys := keysByName(catalog)
	for _, answer := range answers {
		for _, proposed := range answer.Proposals {
			mention := &answer.Mentions[proposed.Mention]
			mention.Problem = keys[shop.Gist(proposed.Name)]
			*mention = catalog.Mend(*mention)
		}
	}
}
