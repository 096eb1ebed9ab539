package store

import (
	"encoding/json"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"tanda/backend/shop"
)

const goldenAnswerRow = `{"position":7,"ending":"labelled","topic":"precio","tone":"neutro",` +
	`"mentions":"local,negativo,,1,5","proposals":[{"mention":0,"name":"Sin wifi"}],"reason":"why",` +
	`"input_tokens":300,"output_tokens":50,"requeue":true,"failures":2}`

// wantJSON wants a value to encode as golden, and golden to decode as the value.
func wantJSON[T any](t *testing.T, value T, golden string) {
	t.Helper()
	if encoded, err := json.Marshal(value); err != nil || string(encoded) != golden {
		t.Errorf("encodes as %s (%v), want %s", encoded, err, golden)
	}
	var decoded T
	if err := json.Unmarshal([]byte(golden), &decoded); err != nil || !reflect.DeepEqual(decoded, value) {
		t.Errorf("decodes as %+v (%v), want %+v", decoded, err, value)
	}
}

func TestTheJSONOfLabellingKeepsItsNames(t *testing.T) {
	answer := shop.Answer{
		Label:    shop.Label{Topic: shop.TopicPrice, Tone: shop.Neutral},
		Position: 7, Reason: "why", InputTokens: 300, OutputTokens: 50,
		Mentions: shop.StoredMentions("local,negativo,,1,5").List(), Proposals: []shop.ProposedName{{Name: "Sin wifi"}},
	}
	wantJSON(t, newAnswerRow(answer, RetryDecision{Ending: shop.AnswerLabelled, Requeue: true, Failures: 2}), goldenAnswerRow)
	wantJSON(t, storedTopic{Key: "pan", Name: "Pan", Description: "dulce"}, `{"key":"pan","name":"Pan","description":"dulce"}`)
	wantJSON(t, shop.OfferedProblem{Key: "caro", Topic: "precio", Meaning: "dear"}, `{"key":"caro","topic":"precio","meaning":"dear"}`)
	wantJSON(t, map[string]rulesProgress{rulesProgressSetting: {Version: "v1", Retired: []string{"precio"}, Through: 9}},
		`{"rules_mark":{"version":"v1","retired":["precio"],"through":9}}`)
}

func TestSQLReadsExactlyTheFieldsOfAnAnswerRow(t *testing.T) {
	read := regexp.MustCompile(`value ->> ('\w+')`).FindAllStringSubmatch(arrived, -1)
	for _, match := range read {
		if !strings.Contains(goldenAnswerRow, strings.ReplaceAll(match[1], "'", `"`)+":") {
			t.Errorf("SQL reads %s, which an answerRow lacks", match[1])
		}
	}
	if fields := reflect.TypeFor[answerRow]().NumField(); len(read) != fields {
		t.Errorf("SQL reads %d fields of %d", len(read), fields)
	}
}
