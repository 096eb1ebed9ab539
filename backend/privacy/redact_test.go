package privacy_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"tanda/backend/privacy"
)

// expect redacts each sentence, and wants a mark in the place of everything «quoted».
func expect(t *testing.T, mark string, names []string, sentences ...string) {
	t.Helper()
	for _, sentence := range sentences {
		var text, want string
		for i, part := range strings.Split(strings.ReplaceAll(sentence, "»", "«"), "«") {
			text += part
			if i%2 == 1 {
				part = mark
			}
			want += part
		}
		if got := privacy.Redact(text, names...); got != want {
			t.Errorf("Redact(%q)\n got %q\nwant %q", text, got, want)
		}
	}
}

var spellings = []string{
	"5500004817", "55 0000 4817", "55-0000-4817", "55.0000.4817", "55/0000/4817", "55_0000_4817", "55 - 0000 - 4817",
	"55·0000·4817", "55,0000,4817", "55  0000  4817", "55\u202f0000\u202f4817", "55\u20110000\u20114817", "55 OOOO 4817",
	"(55) 0000 4817", "( 55 ) 0000 4817", "[55] 0000 4817", "55 (0000) 4817", "55 00 00 48 17", "55.00.00.10.12", "55-00-00-12-10",
	"55 000 048 17", "550 000 4817", "5500 004817", "5-5-0-0-0-0-4-8-1-7", "5 5 0 0 0 0 4 8 1 7", "477 000 48 17",
	"+52 55 0000 4817", "+ 52 55 0000 4817", "(+52) 55 0000 4817", "+52 (1) 55 0000 4817", "+(52) 5500004817", "＋５２ ５５ ００００ ４８１７",
	"52 55 0000 4817", "0052 55 0000 4817", "011 52 55 0000 4817", "044-55-0000-4817", "01 (477) 000 4817", "1-800-555-0199",
	"+1.415.555.0133", "+44 (0)20 7946 0321", "020 7946 0321", "07700 900321", "+33 6 39 98 12 34", "06.39.98.12.34", "0049 30 23125 321",
	"(11) 90000-4817", "011 15-0000-4817", "600 000 481", "+683 4999", "+7 (900) 000-48-17", "٥٥٠٠٠٠٤٨١٧", "5️⃣5️⃣0️⃣0️⃣0️⃣0️⃣4️⃣8️⃣1️⃣7️⃣",
	"5000-4817", "50004817", "555-0133", "500 48 17", "50 00 48 17",
	"55 0000 4817 ext. 204", "(415) 555-0133 x12", "5500004817, extensión 3",
	"cinco cinco cero cero cero cero cuatro ocho uno siete", "CINCUENTA Y CINCO doble cero doble cero cuarenta y ocho dieciséis",
	"four one five, five five five, oh one double three", "five-five-five-zero-one-three-three", "55 cero cero cero cero 48 17",
	"cincuenta y cinco, cinco mil doce, cuatro mil ochocientos diecisiete", "55 guion 0000 guion 4817",
}

func TestEverySpellingGoesWhereverItStands(t *testing.T) {
	for _, phone := range spellings {
		for _, sentence := range []string{
			"«%s»", "Toquen fuerte o al «%s».", "(«%s»)", "cel:«%s», porfa", "Son 3 roscas «%s» 2 cajas", "El 24/12/2025 «%s»",
			"a las 9:45 «%s» 10:15", "Anticipo de $1,300.50 «%s» $200", "«%s» 2025-12-24", "C.P. 03100 «%s»", "Pedido AB-20251224-17 «%s»",
		} {
			expect(t, privacy.PhoneMark, nil, fmt.Sprintf(sentence, phone))
		}
	}
}

func TestPhonesAmongOtherNumbers(t *testing.T) {
	expect(t, privacy.PhoneMark, nil,
		"whats«5500004817»porfa", "TEL«5500004817»OK", "CEL-«50004817»", "wa.me/«525500004817»?text=hola", "«5215500004817»@c.us",
		"api.whatsapp.com/send?phone=«525500004817»", "\u202a«+52 55 0000 4817\u202c»", "«55 0000\n4817»",
		"«55 0000 4817» «55 0000 4818»", "«5500004817»/«5500004818»", "«5500004817»-«5500004818»", "«55 0000 4817», «477 000 4818»",
		"«+52 55 0000 4817» «+1 415 555 0133»", "«5000 4817» «5000 4818»", "«55 00 00 48 17» «55 00 00 48 18»", "«55000048175500004818»",
		"quiero 12 «55 0000 4817»", "quiero 2 «5500004817»", "dejé 2500 «55 0000 4817»", "dejé 350.50 «5500004817»", "pedido 1003 «55 0000 4817»",
		"«55 0000 4817» 12 donas", "«+376 300481» 2 donas", "«5500004817» dos donas", "«415 555 0133» once it is ready", "«5500004817» x 2",
		"24/12 «5500004817»", "24-12-2025-«5500004817»", "$90,«5500004817»", "mi pedido «5500004817»", "#«5500004817»", "pedido «55 0000 4817»",
		"«55 1000 2000»", "pedido 48170 «50004817»", "tarjeta «4000123412341234»", "mi cel es «5000-6000»",
	)
}

func TestOtherNumbersStay(t *testing.T) {
	expect(t, privacy.PhoneMark, nil,
		"", "Todo rico", "24.12.2025 18.30", "24-12-25 18:30:15", "24/12/2025-06/01/2026", "24-12-2025-06-01-2026", "2025-12-24T18:30:00", "24 12 2025", "20251224",
		"9:00-13:00, 15:00-19:00", "de 0900-1800", "en 2021, 2022, 2023", "2021 2022 2023", "entre 1500-2000", "800-1200", "de 150 200 250",
		"$1250000", "$ 1,250,000.00", "1.250.000", "1 250 000", "12500.50", "1234-1299 pesos", "145.50 218.00 312.75", "$120 $135 $148 $163", "120+135+148=403",
		"1000000 de gracias", "10/10 10/10 10/10", "los días 3, 10, 17, 24, 31", "de 12, 6, 24, 18, 36", "1 2 3 4 5 6 7", "uno, dos, tres, cuatro, cinco, seis, siete",
		"dos mil quinientos cincuenta pesos", "Calle 7 1204, 03100", "19.432608, -99.133209", "30x40x120 cm", "Eran 1250. 1340 ya es mucho",
		"Av. del Horno 1602 03940", "pedidos 10481 10482", "pedido 48170023", "folio no. 481700234", "#4817002", "orden 2000001234567890", "WEB-4817002", "INV-2025-000481", "order number is 702-4817002-4817003",
	)
}

func TestEmails(t *testing.T) {
	expect(t, privacy.EmailMark, nil,
		"factura a «compras@example.com».", "(«a.b+c_d@mail.example.com.mx»)", "«PEÑA@EXAMPLE.COM», «x@example.org»", "«5500004817@example.com»",
		"«compras @ example.com» gracias", "«compras arroba example punto com» gracias", "«compras(at)example.com»", "«compras@gmail» sin punto", "correo:«a＠example.net»",
		"gracias a tod@s.Volveré", "síganme en @pan.rico", "2@15.50", "una arroba de harina", "@",
	)
}

func TestNames(t *testing.T) {
	expect(t, privacy.NameMark, []string{"María del Sol", "Pérez-Ruiz"},
		"Soy «MARIA DEL SOL perez ruiz».", "para «Mari\u0301a», de «Ruiz»", "«Sol Pérez-Ruiz»", "«María» del centro", "solo el pan del día", "Mariana")
	expect(t, privacy.NameMark, []string{"Li Wu"}, "para «Li Wu»", "li")
	expect(t, privacy.NameMark, []string{"Público en general", "Cliente", "N/A", "Sin nombre", ""}, "En general, soy cliente sin quejas [nombre]")
	expect(t, privacy.NameMark, []string{"Sra. Luz (cliente)"}, "la cliente es «Luz»")
}

func TestRandomlyGroupedPhonesLeaveNoDigit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		separator := []string{" ", "-", ".", "\u00a0", " - "}[random.IntN(5)]
		phone := []string{"", "+52 ", "+521", "044 "}[random.IntN(4)]
		digits := fmt.Sprintf("55%08d", random.IntN(1e8))
		for digits != "" {
			size := min(2+random.IntN(4), len(digits))
			phone, digits = phone+digits[:size]+separator, digits[size:]
		}
		expect(t, privacy.PhoneMark, nil, "Lo recibe el «"+strings.TrimSuffix(phone, separator)+"» en la tarde")
	}
}

func FuzzRedact(f *testing.F) {
	for _, phone := range spellings {
		f.Add("Luz, $20 el 1/2/26 "+phone+" a@example.com", "Luz del Mar")
	}
	hasher := privacy.Key{}.Hasher()
	f.Fuzz(func(t *testing.T, text, name string) {
		once := privacy.Redact(text, name)
		if twice := privacy.Redact(once, name); twice != once {
			t.Errorf("%q became %q, then %q", text, once, twice)
		}
		if utf8.ValidString(text) && !utf8.ValidString(once) {
			t.Errorf("%q was cut inside a character: %q", text, once)
		}
		if got := privacy.Redact(text + " cel 5500004817"); strings.HasSuffix(got, "5500004817") {
			t.Errorf("the phone survived in %q", got)
		}
		if privacy.IsPhone(text) && hasher.Customer(text) == "" {
			t.Errorf("the phone %q has no pseudonym", text)
		}
	})
}

const plainComment = "El pastel llegó a tiempo y estaba riquísimo, gracias"

func TestPlainCommentAllocatesNothing(t *testing.T) {
	if allocations := testing.AllocsPerRun(10, func() { privacy.Redact(plainComment) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkRedact(b *testing.B) {
	for _, c := range []struct {
		kind, text string
		names      []string
	}{
		{"plain", plainComment, nil},
		{"named", plainComment, []string{"Luz del Mar"}},
		{"figures", "Para el 24/12/2025 a las 9:45, son $350", nil},
		{"phone", "Toquen fuerte o marquen al 55 0000 4817", nil},
		{"megabyte of digits", strings.Repeat("1 ", 1<<19), nil},
	} {
		b.Run(c.kind, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				privacy.Redact(c.text, c.names...)
			}
		})
	}
}
