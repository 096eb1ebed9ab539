package api

import (
	"context"

	"tanda/backend/labeler"
	"tanda/backend/shop"
)

// Proposals is the recurring complaints that Claude has named and that fit no problem.
type Proposals struct {
	Proposals []shop.Proposal `json:"proposals"` // the commonest first
}

// ProposalName picks one of the Proposals.
type ProposalName struct {
	Name string `json:"name"`
}

type proposalRoutes struct{ folders *folders }

func (p proposalRoutes) register(r routes) {
	handle(r, "problems/proposals", inShown(p.folders, p.list))
	handle(r, "problems/accept-proposal", inShown(p.folders, p.accept))
	handle(r, "problems/dismiss-proposal", inShown(p.folders, p.dismiss))
}

func (proposalRoutes) list(ctx context.Context, shown *folder, _ None) (Proposals, error) {
	proposals, err := labeler.Proposals(ctx, shown.db)
	return Proposals{proposals}, err
}

func (p proposalRoutes) accept(ctx context.Context, shown *folder, request ProposalName) (Proposals, error) {
	if err := labeler.AcceptProposal(ctx, shown.db, request.Name); err != nil {
		return Proposals{}, err
	}
	return p.list(ctx, shown, None{})
}

func (p proposalRoutes) dismiss(ctx context.Context, shown *folder, request ProposalName) (Proposals, error) {
	if err := labeler.DismissProposal(ctx, shown.db, request.Name); err != nil {
		return Proposals{}, err
	}
	return p.list(ctx, shown, None{})
}
