package claude

import (
	"fmt"
	"strings"
	"testing"

	"github.com/anthropics/anthropic-sdk-go/v2"

	"tanda/backend/shop"
)

var promptWithProblems = shop.Prompt{
	Topics:   []shop.Topic{{Key: shop.TopicProduct}, {Key: shop.TopicPrice}},
	Problems: []shop.OfferedProblem{{Key: "caro", Topic: shop.TopicPrice}},
}

// answerWith reads an answer that praises the product, and has that JSON for its mentions.
func answerWith(mentions string, prompt shop.Prompt) shop.Answer {
	content := `{"topic": "producto", "tone": "positivo", "mentions": ` + mentions + `}`
	message := anthropic.Message{StopReason: anthropic.StopReasonEndTurn, Content: []anthropic.ContentBlockUnion{{Type: "text", Text: content}}}
	return readPaid(message, prompt, "rico pero caro")
}

func TestNoFaultInTheMentionsSpoilsAnAnswer(t *testing.T) {
	const praise = `{"topic": "producto", "tone": "positivo", "quote": "rico"}`
	for mentions, want := range map[string]shop.StoredMentions{
		`[{"topic": "PRECIO", "tone": "Negativo", "problem": "Caro", "quote": "caro"}]`:   "precio,negativo,caro,10,14",
		`[{"topic": "producto", "tone": "neutro", "problem": "caro", "quote": "dear"}]`:   "precio,negativo,caro,0,0",
		`[{"topic": "precio", "tone": "positivo", "problem": "caro", "quote": 7}]`:        "precio,positivo,,0,0",
		`[{"topic": "precio", "tone": "negativo", "problem": "a;b,c", "quote": "caro"}]`:  "precio,negativo,,10,14",
		`[{"topic": "clima", "problem": "caro"}]`:                                         "precio,negativo,caro,0,0",
		`[null, 3, {"topic": "clima", "tone": "neutro"}, ` + praise + `, ` + praise + `]`: "producto,positivo,,0,4",
		`[]`:     "producto,positivo,,0,0",
		`"none"`: shop.StoreMentions(nil),
		`null`:   shop.StoreMentions(nil),
	} {
		answer := answerWith(mentions, promptWithProblems)
		if got := shop.StoreMentions(answer.Mentions); got != want || answer.Ending != shop.AnswerLabelled {
			t.Errorf("%s: %s with %s, want %s", mentions, answer.Ending, got, want)
		}
	}
}

func TestAPromptFromBeforeMentionsYieldsNone(t *testing.T) {
	answer := answerWith(`[]`, shop.Prompt{Topics: promptWithProblems.Topics, BeforeMentions: true})
	if answer.Ending != shop.AnswerLabelled || answer.Mentions != nil {
		t.Errorf("got %+v", answer)
	}
}

func TestAQuoteIsOnlyEverTheCustomersWords(t *testing.T) {
	const text = "🥐 Carolina: pan & café <3,\nMUY  FRÍO y caro (2x1?) &amp; más"
	for quote, want := range map[string]string{
		"pan &amp; café &lt;3": "pan & café <3",
		"pan & café":           "pan & café",
		"&amp;amp; más":        "&amp; más",
		"&amp; más":            "&amp; más",
		" <3, muy frío ":       "<3,\nMUY  FRÍO",
		"caro":                 "caro",
		"Caro (2X1?)":          "caro (2x1?)",
		"pan … caro":           "",
		".*":                   "",
		" ":                    "",
	} {
		if start, end := locate(quote, text); text[start:end] != want {
			t.Errorf("%q gives %q, want %q", quote, text[start:end], want)
		}
	}
}

func TestOnlyAComplaintWithNoProblemTakesAProposalAndItIsRedacted(t *testing.T) {
	for _, c := range []struct{ tone, problem, proposal, want string }{
		{"negativo", "", " sin_bolsa\n&amp; caja.", "[{0 Sin bolsa & caja}]"},
		{"negativo", "", "llamar 55 1234 5678", "[{0 Llamar [teléfono]}]"},
		{"negativo", "", strings.Repeat("largo ", 8), "[]"},
		{"negativo", "", "-", "[]"},
		{"negativo", "caro", "Carísimo", "[]"},
		{"positivo", "", "Sin bolsa", "[]"},
	} {
		mentions := fmt.Sprintf(`[{"topic": "precio", "tone": %q, "problem": %q, "proposal": %q}]`, c.tone, c.problem, c.proposal)
		if got := fmt.Sprint(answerWith(mentions, promptWithProblems).Proposals); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
