package labeler

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"tanda/backend/claude/claudetest"
	"tanda/backend/problems"
	"tanda/backend/shop"
)

// newSceneSaying is a shop with those comments.
func newSceneSaying(t *testing.T, comments ...string) *scene {
	t.Helper()
	s := newScene(t, len(comments))
	for i, body := range comments {
		s.exec("UPDATE texts SET body = ? WHERE id = ?", body, i+1)
	}
	return s
}

func (s *scene) classify(scope Scope) {
	s.t.Helper()
	s.must(s.Consent(s.t.Context(), Job{Scope: scope}))
	s.must(s.follow())
}

func (s *scene) saveProblem(problem shop.Problem) {
	s.t.Helper()
	s.must(problems.Save(s.t.Context(), s.db, problem))
}

// wantMentions wants Claude's stored mentions, each as its problem and its quote.
func (s *scene) wantMentions(want ...string) {
	s.t.Helper()
	var got []string
	bodies := s.column("SELECT body FROM claude_labels JOIN texts ON id = text_id ORDER BY id")
	for i, stored := range s.column("SELECT mentions FROM claude_labels ORDER BY text_id") {
		for _, mention := range shop.StoredMentions(stored).List() {
			got = append(got, mention.Problem+":"+mention.Quote(bodies[i]))
		}
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("the mentions are %q, want %q", got, want)
	}
}

func (s *scene) wantProposals(want ...shop.Proposal) {
	s.t.Helper()
	got, err := Proposals(s.t.Context(), s.db)
	s.must(err)
	if !slices.Equal(got, want) {
		s.t.Errorf("the proposals are %v, want %v", got, want)
	}
}

func (s *scene) wantNothingOutdated() {
	s.t.Helper()
	if offer := s.estimate(Scope{Relabel: true}); offer.Requests > 0 {
		s.t.Errorf("%d texts would be sent again", offer.Requests)
	}
}

func TestMentionsAreStoredWithTheirQuotes(t *testing.T) {
	s := newSceneSaying(t, "Pan & café ricos <3, pero muy caro", strings.Repeat("ñ", 1980)+", llegó frío, y aplastado")
	s.classify(Scope{})
	s.wantMentions(":Pan & café ricos <3", "caro:muy caro", "frio:llegó frío") // the rest was never sent
}

func TestPromise5ALabelFromBeforeMentionsIsReadAgainOnlyWithConsent(t *testing.T) {
	s := newSceneSaying(t, "Muy caro", "Llegó frío")
	s.classify(Scope{})
	s.exec("UPDATE attempts SET revision = 1; UPDATE claude_labels SET revision = 1, mentions = ''")
	s.must(s.SetLimits(t.Context(), Limits{MonthlyUSD: 1, AutoSend: true}))
	s.step()
	s.classify(Scope{})
	s.wantPaidOnce(2)

	offer := s.estimate(Scope{Relabel: true})
	if offer.Outdated != 2 || offer.BeforeMentions != 2 || offer.Models[0].Basis != Assumed {
		t.Errorf("the offer is %+v", offer)
	}
	s.classify(Scope{Relabel: true})
	s.wantMentions("caro:Muy caro", "frio:Llegó frío")
	s.wantNothingOutdated()
	s.wantSound()
}

func TestAnUnusableAnswerLeavesTheEarlierMentions(t *testing.T) {
	s := newSceneSaying(t, "Muy caro")
	s.classify(Scope{})
	s.must(DescribeShop(t.Context(), s.db, "Panadería"))
	s.fake.End("Muy caro", "max_tokens")
	s.classify(Scope{Relabel: true})
	s.wantMentions("caro:Muy caro")
}

func TestAChangeOfProblemsOutdatesNothingAndLeavesAsShown(t *testing.T) {
	s := newSceneSaying(t, "Muy caro")
	s.fake.RunFor(time.Hour)
	s.agree()
	s.step()
	s.saveProblem(shop.Problem{Key: "caro", Topic: shop.TopicPrice, Retired: true})
	s.saveProblem(shop.Problem{Key: "frio", Topic: shop.TopicProduct, MergedInto: "no_fresco"})
	s.saveProblem(shop.Problem{Name: "Sin <bolsa>", Topic: shop.TopicDelivery, Phrases: []string{"ni un morral"}})
	s.fake.Advance(2 * time.Hour)
	s.fake.RunFor(0)
	s.step()
	s.wantMentions("caro:Muy caro") // read by the problems that it left with
	s.wantNothingOutdated()

	s.addComments(2, 2)
	shown, err := s.Outgoing(t.Context(), Scope{}, 0, 1)
	s.must(err)
	for text, want := range map[string]bool{
		"- sin_bolsa (entrega): Sin &lt;bolsa&gt;": true, "reheated; it came cold": true, "- caro": false, "- frio": false, "morral": false,
	} {
		if strings.Contains(shown.Instructions, text) != want {
			t.Errorf("%q in the instructions should be %v", text, want)
		}
	}
	before := len(s.fake.Received())
	s.classify(Scope{})
	s.wantLeft(shown, s.fake.Received()[before:])
	s.wantNothingOutdated()
	s.wantPaidOnce(2)
}

// wantLeft compares what she was shown with the body of a submission of one request.
func (s *scene) wantLeft(shown Outgoing, body string) {
	s.t.Helper()
	var sent struct {
		Requests []struct {
			Params struct {
				System []struct{ Text string }
				Output struct{ Format struct{ Schema any } } `json:"output_config"`
			}
		}
	}
	var schema any
	s.must(json.NewDecoder(strings.NewReader(body)).Decode(&sent))
	s.must(json.Unmarshal([]byte(shown.Schema), &schema))
	params := sent.Requests[0].Params
	if diff := cmp.Diff(shown.Instructions, params.System[0].Text) + cmp.Diff(schema, params.Output.Format.Schema); diff != "" {
		s.t.Errorf("(-shown +sent):\n%s", diff)
	}
}

func wifi(comments int) shop.Proposal {
	return shop.Proposal{Name: claudetest.Proposal, Topic: shop.TopicPremises, Comments: comments}
}

func TestAProposalIsOfferedOnceItRecursAndAdoptedOnlyIfSheAccepts(t *testing.T) {
	s := newSceneSaying(t, "Rico, sin wifi", "mal wifi, nada de wifi", "wifi caído", "otro wifi")
	s.classify(Scope{Through: 2})
	s.wantProposals()
	s.classify(Scope{Through: 3})
	s.wantProposals(wifi(3))
	s.wantMentions(":Rico", ":sin wifi", ":mal wifi", ":nada de wifi", ":wifi caído")

	s.fake.RunFor(time.Hour)
	s.agree()
	s.step()
	s.must(AcceptProposal(t.Context(), s.db, "sin wifi"))
	s.fails(shop.NotFound, AcceptProposal(t.Context(), s.db, "sin wifi"))
	s.fake.Advance(2 * time.Hour)
	s.step()
	s.wantMentions(":Rico", "sin_wifi:sin wifi", "sin_wifi:mal wifi", "sin_wifi:nada de wifi", "sin_wifi:wifi caído", "sin_wifi:otro wifi")

	s.saveProblem(shop.Problem{Key: "sin_wifi", Topic: shop.TopicPremises, Name: "Internet"})
	s.wantProposals()
	s.wantNothingOutdated()
	s.wantPaidOnce(4)
}

func TestAProposalIsWithdrawn(t *testing.T) {
	for name, withdraw := range map[string]func(*scene){
		"dismissed":             func(s *scene) { s.must(DismissProposal(s.t.Context(), s.db, claudetest.Proposal)) },
		"named by her":          func(s *scene) { s.saveProblem(shop.Problem{Name: "SIN WI-FI", Topic: shop.TopicOther}) },
		"its orders are undone": func(s *scene) { s.exec("DELETE FROM lines WHERE text_id = 1") },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSceneSaying(t, "sin wifi", "mal wifi", "wifi caído")
			s.classify(Scope{})
			s.wantProposals(wifi(3))
			withdraw(s)
			s.wantProposals()
		})
	}
}
