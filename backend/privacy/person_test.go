package privacy_test

import (
	"strings"
	"testing"

	"tanda/backend/privacy"
)

// bothWays returns a customer as an import knows her, and as a stored row does.
func bothWays(phone string) map[string]privacy.Person {
	hasher := privacy.Key{}.Hasher()
	return map[string]privacy.Person{"by phone": {Phones: []string{phone}}, "by pseudonym": hasher.Person(hasher.Customer(phone))}
}

func TestHerOwnPhoneGoesFromAnyText(t *testing.T) {
	for way, person := range bothWays("+52 1 222 000 4817") {
		for text, want := range map[string]string{
			"pedido 222000481701 frío":    "pedido [teléfono]01 frío",
			"orden 202603132220004817":    "orden 20260313[teléfono]",
			"folio 222-000-4817-01":       "folio [teléfono]-01",
			"?t=222+000+4817&a=1":         "?t=[teléfono]&a=1",
			"222x000x4817":                "[teléfono]",
			"dos dos dos; OOO; ４８１７.":     "[teléfono].",
			"pedido 222000481801 de $222": "pedido 222000481801 de $222",
		} {
			if got := person.Redact(text); got != want {
				t.Errorf("%s, %q became %q, want %q", way, text, got, want)
			}
		}
	}
}

func TestAPhoneInsideACodeGoesWhoeverItIs(t *testing.T) {
	expect(t, privacy.PhoneMark, nil,
		"mi pedido «5500004817»-1 llegó frío", "pedido «2220004817»-1", "https://x.example/?t=«55%200000%204817»",
		"folio «55-0000-4817»-01", "pedido 2512202501", "pedido 26-0313-0001-7")
}

func TestIDsThatHoldHerPhoneAreKnown(t *testing.T) {
	for phone, ids := range map[string]map[string]bool{
		"2220004817": {
			"P2220004817": true, "222000481701": true, "A-222-000-4817/2": true, "202603132220004817": true,
			"P2220004818": false, "A-0004817": false, "~ab2220004817cdef": false,
		},
		"+34 600 000 481": {"P34600000481": true, "P3460000048101": true},
		"+683 4999":       {"P6834999": true},
		"": {
			"WA5500004817": true, "tel2220004817": true, "W522220004817": true, "WA-55-0000-4817": true, "55-0000-4817/2": true,
			"P2603130001": false, "TL-20240301-0001": false, "702-4817002-4817003": false, "2000009876543211": false,
		},
	} {
		for way, person := range bothWays(phone) {
			for id, want := range ids {
				if got := person.IsIn(id); got != want {
					t.Errorf("%q in %q, %s: got %v", phone, id, way, got)
				}
			}
		}
	}
}

func TestAnOrdinaryIDIsReadCheaply(t *testing.T) {
	person := privacy.Person{Phones: []string{"55 0000 4817"}}
	if allocations := testing.AllocsPerRun(10, func() { person.IsIn("TL-20240301-0001") }); allocations > 1 {
		t.Errorf("%v allocations", allocations)
	}
}

// repetitions are texts whose every part invites another look at the rest.
var repetitions = []string{
	"12-", "12.", "1-", "123,", "123.", "1 ", "1234-", "12/", "12:", "$1,", "+1 ", "(1) ", "O", "1O", "OO-", "%20", "55%20",
	"uno.", "uno.dos.tres.cuatro.cinco.seis.siete.x.", "doble ", "mil ", "a@", "a@a.", "a.", " arroba ", "a@gmail5500004817",
	"pedido 5500004817-", "5500004817 ext ", "ana ", "\u200b1",
}

func TestRedactionWorksInProportionToItsText(t *testing.T) {
	for _, part := range repetitions {
		work := func(size int) float64 {
			text := strings.Repeat(part, size/len(part))
			once := privacy.Redact(text, text)
			if twice := privacy.Redact(once); twice != once {
				t.Errorf("%q repeated changes when it is redacted again", part)
			}
			return testing.AllocsPerRun(1, func() { privacy.Redact(text) })
		}
		if short, long := work(5000), work(20000); long > 6*short+50 {
			t.Errorf("%q repeated: %v allocations, and %v for four times as much", part, short, long)
		}
	}
}

// The two sizes of each text should give the same speed in MB/s.
func BenchmarkRedactRepetitions(b *testing.B) {
	for _, part := range repetitions {
		for name, size := range map[string]int{"16K": 1 << 14, "128K": 1 << 17} {
			text := strings.Repeat(part, size/len(part))
			person := privacy.Person{Names: []string{text}, Phones: []string{text}}
			b.Run(part+"/"+name, func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					person.Redact(text)
					person.IsIn(text)
				}
			})
		}
	}
}
