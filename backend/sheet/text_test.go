package sheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"tanda/backend/shop"
)

func TestDelimitedText(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"commas", "a,b\n1,2", "1:a|b / 2:1|2"},
		{"commas and spaces", "a, b\n1, \"x, y\"\n", "1:a| b / 2:1|x, y"},
		{"tabs", "a\tb\n1,5\tx; y\n", "1:a|b / 2:1,5|x; y"},
		{"pipes", "a|b\n1,5|2,5\n", "1:a|b / 2:1,5|2,5"},
		{"decimal commas", "a;b\n1,5;2,5\n3,5;4,5\n", "1:a|b / 2:1,5|2,5 / 3:3,5|4,5"},
		{"lists in a field", "a,b\n1,x;y;z\n2,x;y;z\n", "1:a|b / 2:1|x;y;z / 3:2|x;y;z"},
		{"titles", "Pan, café\nEnero, 2026\n\na;b\n1;2,5\n", "1:Pan, café / 2:Enero, 2026 / 4:a|b / 5:1|2,5"},
		{"more titles than rows", "t\nu\nv\nw\na,b\n1,2\n", "1:t / 2:u / 3:v / 4:w / 5:a|b / 6:1|2"},
		{"a header alone", "a;b\n", "1:a|b"},
		{"one column of prose", "nota\nrico, gracias\nbien, sí\n\"a, b\"\n", "1:nota / 2:rico, gracias / 3:bien, sí / 4:a, b"},
		{"one column of amounts", "total\n12,50\n13,00\n", "1:total / 2:12,50 / 3:13,00"},
		{"sep line", "\uFEFFsep=;\r\na,b;c\r\n", "1:a,b|c"},
		{"CR", "a,b\r1,\"x\ry\"\r2,z\r", "1:a|b / 2:1|x\ny / 3:2|z"},
		{"CRLF", "a,b\r\n1,\"x\r\n\r\ny\"\r\n", "1:a|b / 2:1|x\n\ny"},
		{"blanks", "a,b,c\n,,\n\n ,x , \n", "1:a|b|c / 4:|x "},
		{"doubled quotes", "a,b\n\"\",\"\"\"x\"\", y\"\n", `1:a|b / 2:|"x", y`},
		{"quotes left single", "a,b\n\"de 8\" o, más\",\"dijo \"sí\"\"\n", `1:a|b / 2:de 8" o, más|dijo "sí"`},
		{"inch marks", "a,b\nde 8\",1\nde 9\" x,2\n", `1:a|b / 2:de 8"|1 / 3:de 9" x|2`},
		{"a quotation first", "a,b\n\"rico\" dijo,\"x\"\n", `1:a|b / 2:"rico" dijo|x`},
		{"never closed", "a,b\n1,\"x\n2,y\n", `1:a|b / 2:1|"x / 3:2|y`},
		{"stray, then quoted", "a,b\n1,\"x\n2,\"\"\n3,\"y, z\"\n", `1:a|b / 2:1|"x / 3:2 / 4:3|y, z`},
		{"stray, then an inch mark", "a,b,c\n1,p,\"x\n2,de 8\",y\n", `1:a|b|c / 2:1|p|"x / 3:2|de 8"|y`},
		{"stray, then a quoted comma", "a,b,c\n1,p,\"x\n2,q,\", y\"\n", `1:a|b|c / 2:1|p|"x / 3:2|q|, y`},
		{"stray, then a quoted line break", "a,b,c\n1,p,\"x\n2,q,\"\ny\"\n", "1:a|b|c / 2:1|p|\"x / 3:2|q|\ny"},
		{"lines that end in a digit", "a,b,c\n1,p,\"x\nuno, dos, 3\"\n", "1:a|b|c / 2:1|p|x\nuno, dos, 3"},
		{"every row in one cell", "\"a,\"\"b\"\",c\"\n\"1,\"\"x, y\"\",2\"\n", "1:a|b|c / 2:1|x, y|2"},
		{"one row in one cell", "a,b,c\n\"1,\"\"x, y\"\",2\"\n3,z,4\n", "1:a|b|c / 2:1|x, y|2 / 3:3|z|4"},
		{"one column of lists", "nota\nbien\n\"rico,suave,barato\"\n", "1:nota / 2:bien / 3:rico,suave,barato"},
		{"a quoted title", "\"Pan, café, té\"\na,b,c\n1,2,3\n", "1:Pan, café, té / 2:a|b|c / 3:1|2|3"},
		{"single quotes", "'a','b'\n'x, y','Joe's'\n'it''s',2\n", "1:a|b / 2:x, y|Joe's / 3:it's|2"},
		{"apostrophes", "a,b\n'01,'x'\n", "1:a|b / 2:'01|'x'"},
		{"padded quotes", "a  ; b\n1  ; \"x; y\"  \n2  ; \"z\"     \n", "1:a  | b / 2:1  |x; y / 3:2  |z"},
		{"padding and decimal commas", "a ; b\nx ; 1,5\ny ; 2,5\n", "1:a | b / 2:x | 1,5 / 3:y | 2,5"},
		{"resaved with semicolons", "a,b,c;\n\"1,p,\"\"x\";\ny;\n\"z\"\"\";\n2,q,uno; dos\n", "1:a|b|c / 2:1|p|x\ny\nz / 3:2|q|uno; dos"},
		{"resaved with commas", "a;b;c,,\n1;2,5;3,5\n2;4;5,5,\n", "1:a|b|c / 2:1|2,5|3,5 / 3:2|4|5,5"},
		{"a padded title with commas", "pan,té,café;;\na;b;c\n1;2,5;3,5\n2;2,5;3,5\n", "1:pan,té,café / 2:a|b|c / 3:1|2,5|3,5 / 4:2|2,5|3,5"},
		{"formula text", "a,b,c\n=\"0123\",\"=\"\"04\"\"\",=1+1\n", "1:a|b|c / 2:0123|04|=1+1"},
	} {
		t.Run(c.name, func(t *testing.T) { wantRows(t, []byte(c.text), Options{}, c.want) })
	}
}

func TestEncodings(t *testing.T) {
	const text, want = "año,nota\r\n1,¿café?\r\n", "1:año|nota / 2:1|¿café?"
	encode := func(name, text string) []byte {
		return must(must(htmlindex.Get(name)).NewEncoder().Bytes([]byte(text)))
	}
	for _, name := range Encodings {
		wantRows(t, encode(name, text), Options{Encoding: name}, want)
	}
	for name, mark := range map[string]string{"utf-8": "\uFEFF", "utf-16le": "\uFEFF", "utf-16be": "\uFEFF", "windows-1252": ""} {
		for _, plainRows := range []int{0, 50_000} {
			data := encode(name, mark+strings.Repeat("a,b\n", plainRows)+text)
			got, err := render(data, Options{})
			if named := must(Open(inMemory(data), Options{})).Encoding; err != nil || named != name || !strings.HasSuffix(got, "1|¿café?") {
				t.Errorf("%s after %d plain rows was read as %s: %v", name, plainRows, named, err)
			}
		}
	}
	wantRows(t, []byte(text), Options{Encoding: "UTF8"}, want)
	wantRows(t, []byte("a,b\xff"), Options{Encoding: "utf-8"}, "1:a|b\uFFFD")
	wantFailure(t, []byte(text), Options{Encoding: "morse"}, shop.Usage, "sheet.unknown_encoding")
}

// The files span several buffers, so quotes and line breaks fall across their edges.
func TestACharacterAtTheEdgeOfABufferIsValid(t *testing.T) {
	for shift := range 5 {
		text := strings.Repeat("a", streamBufferSize-shift) + "🥐\n"
		if got := must(detectEncoding(inMemory([]byte(text)))); got != "utf-8" {
			t.Errorf("%d bytes before the edge: got %s", shift, got)
		}
		if got := must(detectEncoding(inMemory([]byte(text + "\xf1")))); got != "windows-1252" {
			t.Errorf("%d bytes before the edge, with a late accent: got %s", shift, got)
		}
	}
}

func TestASeparatorWithinACharacter(t *testing.T) {
	wantRows(t, []byte("a,b\n\xc3,\xb1\n"), Options{Encoding: "utf-8"}, "1:a|b / 2:\uFFFD|\uFFFD")
}

func TestTextReadsWhatEncodingCSVWrites(t *testing.T) {
	pieces := []string{"pan", "ñ", " ", ",", ";", "\"", "\n", "\t", "🥐"}
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 0))
		var file bytes.Buffer
		w := csv.NewWriter(&file)
		w.Comma, w.UseCRLF = rune(usualSeparators[seed%4]), seed >= 4
		var want []string
		for number := 1; number <= 5000; number++ {
			record := []string{"a", "b", "c", "d"}
			for i := range record {
				for range random.IntN(min(number, 6)) {
					record[i] += pieces[random.IntN(len(pieces))]
				}
			}
			must(0, w.Write(record))
			want = append(want, fmt.Sprintf("%d:%s", number, strings.Join(record, "|")))
		}
		w.Flush()
		wantRows(t, file.Bytes(), Options{}, strings.Join(want, " / "))
	}
}

func TestStrayQuoteFarFromTheEnd(t *testing.T) {
	const rows = 20_000
	text := "a,b\n1,\"x\n" + strings.Repeat("2,"+strings.Repeat("y", 900)+"\n", rows)
	if got := countRows(t, must(Open(inMemory([]byte(text)), Options{}))); len(text) < maxLookahead || got != rows+2 {
		t.Errorf("got %d rows of %d", got, rows+2)
	}
}

func TestTextThatShrinksIsDamaged(t *testing.T) {
	_, err := Open(io.NewSectionReader(strings.NewReader("a,b\n1,2\n"), 0, 100), Options{})
	if shop.CodeOf(err) != shop.DamagedFile {
		t.Errorf("got %v", err)
	}
}

func FuzzText(f *testing.F) {
	for _, seed := range []string{"a,b,c\n1,\"x\n2,8\",=\"0\"\r\n", "sep=;\na;\"b\"\"\" ;c", "\xff\xfea\x00\t\x00b\x00", "caf\xe9|1"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(wantSound)
}

// A record must not depend on where a buffer happens to end.
func FuzzRecordAcrossBuffers(f *testing.F) {
	f.Add([]byte("1, \"a\"\"\nb,c,8\" ,=\"0\"\n2,\"x\"y\"\"\n"), 7)
	f.Fuzz(func(t *testing.T, text []byte, cut int) {
		if cut < 0 || cut > len(text) {
			return
		}
		parse := func(data []byte, atEOF bool) (int, string) {
			parser := recordParser{dialect: dialect{separator: ',', width: 3}}
			length, fields, _ := parser.split(data, atEOF)
			return length, fmt.Sprintf("%d %q %v", length, fields, parser.ends)
		}
		_, whole := parse(text, true)
		if length, part := parse(text[:cut], false); length > 0 && part != whole {
			t.Errorf("got %s, want %s", part, whole)
		}
	})
}
