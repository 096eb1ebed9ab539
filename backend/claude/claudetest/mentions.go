package claudetest

import (
	"regexp"
	"slices"
	"strings"

	"tanda/backend/shop"
)

// Proposal is the name that the fake proposes for any clause about wifi, in place of a problem.
const Proposal = "Sin wifi"

type answer struct {
	shop.Label
	Mentions []mention `json:"mentions,omitzero"` // left out if the schema has none
}

type mention struct {
	shop.Label
	Problem  string `json:"problem"`
	Proposal string `json:"proposal"`
	Quote    string `json:"quote"`
}

var (
	clauseBreak = regexp.MustCompile(`(?i)[,.;]\s+(pero |aunque |but )?| (pero|aunque|but) `)
	escape      = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace
	proposalCue = anyOf(`wifi`)
	problemCues = []cue[string]{
		{anyOf(`cucarach|cockroach`), "plagas"},
		{anyOf(`\bfr[ií][oa]|\bcold\b`), "frio"},
		{anyOf(`\bsec[oa]|\bdur[oa]|stale`), "no_fresco"},
		{anyOf(`quemad|crud`), "mal_cocido"},
		{anyOf(`(lleg\S+|muy) tarde|retras|\blate\b`), "entrega_tarde"},
		{anyOf(`falt[oóa]|equivoc`), "pedido_equivocado"},
		{anyOf(`aplast`), "maltratado"},
		{anyOf(`\bcar[oa]s?\b|carísim|expensive`), "caro"},
		{anyOf(`\blent[oa]|\bslow\b`), "espera"},
		{anyOf(`groser|rude`), "trato"},
	}
)

// mentions gives one for each clause. As the real service may, it quotes the escaped text, and
// does not always put a problem under its own topic.
func mentions(text string, offeredProblems []string) []mention {
	found := []mention{}
	for _, clause := range clauseBreak.Split(text, -1) {
		m := mention{Label: Label(clause), Quote: escape(clause)}
		if problem := meaning(clause, problemCues, ""); problem != "" && slices.Contains(offeredProblems, problem) {
			m.Problem, m.Tone = problem, shop.Negative
		} else if proposalCue.MatchString(clause) {
			m.Proposal, m.Label = Proposal, shop.Label{Topic: shop.TopicPremises, Tone: shop.Negative}
		}
		if m.Label != (shop.Label{Topic: shop.TopicOther, Tone: shop.Neutral}) {
			found = append(found, m)
		}
	}
	return found
}
