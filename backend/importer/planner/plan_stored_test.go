package planner

import (
	"os"
	"reflect"
	"testing"
)

// The file holds what a paused import holds, with every field and action. Never regenerate it.
// Gob numbers its types anew in each process, so what is written is compared after decoding.
func TestAPlanIsStoredAsItAlwaysWas(t *testing.T) {
	want := &Plan{
		Rows: []RowPlan{
			{Action: SkipOrReject},
			{Action: NewLine, Line: 7, Order: 7},
			{Action: NewLine, Line: 8, Order: 8},
			{Action: NewLine, Line: 9, Order: 9, Nth: 2},
			{Action: SameLine, Line: 2, Order: 1, WholeOrder: true},
			{Action: KnownLine, Line: 3, Order: 1, Summary: true},
			{Action: ExactCopy, Line: 7, Erased: true},
			{Action: DifferingCopy, Line: 8},
		},
		Lost:   []LostLine{{Line: 4, Order: 1}},
		Absent: []int64{5, 6},
	}
	golden, err := os.ReadFile("testdata/plan.gob")
	if err != nil {
		t.Fatal(err)
	}
	written, err := want.Encode()
	if err != nil {
		t.Fatal(err)
	}
	for name, encoded := range map[string][]byte{"the golden file": golden, "what Encode wrote": written} {
		if got, err := DecodePlan(encoded); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s was read as %+v: %v", name, got, err)
		}
	}
}
