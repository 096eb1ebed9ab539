package webhook

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"tanda/backend/shop"
	"tanda/backend/words"
)

// describe gives the parts of each row that are filled.
func describe(rows []shop.DeliveredRow) string {
	var all []string
	for _, r := range rows {
		parts := []string{r.Number, r.Date, r.Time, r.Branch, r.Channel, r.Product, r.Comment}
		for text, has := range map[string]bool{
			fmt.Sprint("x", r.Quantity.V): r.Quantity.Valid, fmt.Sprint(r.Amount.V, "c"): r.Amount.Valid,
			fmt.Sprint("rated ", r.Rating.V): r.Rating.Valid, "known": r.Customer != "", "cancelled": r.Cancelled,
		} {
			if has {
				parts = append(parts, text)
			}
		}
		slices.Sort(parts[7:])
		all = append(all, strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "|"))
	}
	return strings.Join(all, "; ")
}

func TestBodiesAreReadAsSendersWriteThem(t *testing.T) {
	const twilio = "MessageSid=SM1&SmsMessageSid=SM1&AccountSid=AC1&ApiVersion=2010-04-01&NumMedia=0&NumSegments=1&SmsStatus=received" +
		"&MessageType=text&From=whatsapp%3A%2B5215500000012&To=whatsapp%3A%2B5215500000099&WaId=5215500000012&FromZip=06700" +
		"&ChannelMetadata=%7B%22name%22%3A%22Zenaida%22%7D&ReferralBody=Compra+ya&SomethingNew=77&ProfileName=Zenaida&Body="
	const parts = "--b\r\nContent-Disposition: form-data; name=\"producto\"\r\n\r\nConcha\r\n" +
		"--b\r\nContent-Disposition: form-data; name=\"nota\"; filename=\"a.txt\"\r\n\r\nadjunto\r\n--b--\r\n"
	s, evening := newScene(t), time.Date(2026, 2, 28, 23, 30, 0, 0, time.Local)
	for _, c := range []struct{ contentType, content, want string }{
		{asJSON, `{"pedido":7,"fecha":"2026-02-28","producto":"Concha","cantidad":2,"total":40.5,"telefono":5500000012}`, "7|2026-02-28|Concha|4050c|known|x2"},
		{asJSON, `{"orderId":"A-7","createdAt":"2026-02-28T17:30:00-06:00","productName":"Pie","amount":"$1,250.00","channel":"web"}`, "A-7|2026-02-28|17:30:00|web|Pie|125000c"},
		{asJSON, `{"id":12345678901234567891,"total":1.250}`, "12345678901234567891|2026-04-03|125c"},
		{asJSON, `{"producto":"Concha","total":"40,50","zona":12,"comentario":null,"nota":"","extras":[]}`, "2026-04-03|Concha|4050c"},
		{asJSON, `{"producto":"Concha","cantidad":3,"precio_unitario":20,"sucursal":"Centro"}`, "2026-04-03|Centro|Concha|6000c|x3"},
		{asJSON, `{"producto":"Concha","cantidad":1,"precio":20}`, "2026-04-03|Concha|2000c|x1"},
		{asJSON, `{"fecha":"02/04/2026","total":-20}`, "2026-04-02|-2000c"},
		{asJSON, `{"fecha":"04/02/2026","total":21}`, "2026-04-02|2100c"},
		{asJSON, `[{"fecha":"05/01/2026","total":1},{"fecha":"25/01/2026","importe":2}]`, "2026-01-05|100c; 2026-01-25|200c"},
		{asJSON, `[{"pedido":"B1","producto":"Pan","total del pedido":90},{"pedido":"B1","producto":"Té","total del pedido":90}]`, "B1|2026-04-03|Pan|9000c; B1|2026-04-03|Té"},
		{asJSON, `{"pedido":"A1","estado":"cancelado"}`, "A1|2026-04-03|cancelled"},
		{asJSON, `{"pedido":"A2","cancelado":true}`, "A2|2026-04-03|cancelled"},
		{asJSON, `{"pedido":"A3","cancelado":false,"total":5}`, "A3|2026-04-03|500c"},
		{asJSON, `{"nombre":"Lupe 22","estrellas":4,"comentario":"Soy Lupe,\r\nllama al 55 0000 0012"}`, "2026-04-03|Soy [nombre],\nllama al [teléfono]|rated 4"},
		{asForm, "\uFEFF {\"producto\":\"Piña\"}", "2026-04-03|Piña"},
		{asJSON, "{\"producto\":\"Caf\xe9\"}", "2026-04-03|Café"},
		{asJSON, `{"numero":"5500000012","total":10}`, "2026-04-03|1000c|known"},
		{asJSON, `{"pushName":"Zenaida","text":"Soy Zenaida"}`, "2026-04-03|Soy [nombre]"},
		{asJSON, fmt.Sprintf(`{"timestamp":%d,"total":1}`, evening.Unix()), "2026-02-28|23:30:00|100c"},
		{asJSON, fmt.Sprintf(`{"timestamp":"%d","total":2}`, evening.UnixMilli()), "2026-02-28|23:30:00|200c"},
		{asForm, "producto=Ma%EDz&total=15", "2026-04-03|Maíz|1500c"},
		{"multipart/form-data; boundary=b", parts, "2026-04-03|Concha"},
		{asForm, twilio + "Soy+Zenaida", "2026-04-03|Soy [nombre]|known"},
		{asForm, strings.ReplaceAll(twilio, "SM1", "SM2") + "5", "2026-04-03|5|known"},
	} {
		s.expect(http.StatusOK, s.post(c.contentType, c.content))
		if got := describe(s.last().Rows); got != c.want {
			t.Errorf("%s\ngave %q, want %q", c.content, got, c.want)
		}
	}
}

func TestARowListsOnlyTheFieldsThatCame(t *testing.T) {
	s := newScene(t)
	s.post(asJSON, `{"pedido":"A1","fecha":"","total":20,"comentario":null}`)
	if got := s.last().Rows[0].Fields; !slices.Equal(got, []shop.Field{shop.FieldID, shop.FieldTotal}) {
		t.Errorf("got %v", got)
	}
}

func TestAnUnreadableBodyIsKeptWithItsReason(t *testing.T) {
	s := newScene(t)
	for _, c := range []struct{ content, message, says string }{
		{`{"total": 20`, "malformed", ""},
		{`{"total": 20, "total": 30}`, "malformed", ""},
		{`[1, 2]`, "malformed", ""},
		{``, "malformed", ""},
		{`[]`, "nothing_known", "found. Give"},
		{`{"a": 1, "lana": 20}`, "nothing_known", "a, lana"},
		{`{"total": 20, "items": [{"producto": "Pan"}]}`, "not_flat", "items"},
		{`[{"total": 20}, {"fecha": "ayer no", "total": 20}]`, "bad_date", "Item 2 of the list: The field “fecha”"},
		{`{"producto": "Pan", "total": "veinte"}`, "bad_amount", "“total”"},
		{`{"producto": "Pan", "total": 5500000012}`, "bad_amount", ""},
		{`{"pedido": "2E+15", "total": 20}`, "rounded_id", "pedido"},
		{`{"tipo": "gasto", "concepto": "Harina", "total": 20}`, "no_sale", ""},
		{`{"fecha": "05/01/2026", "total": 20}`, "ambiguous_date", ""},
		{`{"total": "1.250"}`, "ambiguous_amount", ""},
		{`{"producto": "Pan", "cantidad": 3, "precio": 20}`, "amount_in_doubt", "precio"},
		{`{"producto": "Pan", "cantidad": 3, "precio unitario": 20, "descuento": 5}`, "amount_in_doubt", ""},
		{`{"producto": "Pan", "amount_cents": 2000}`, "amount_in_doubt", ""},
		{`[{"pedido":"B1","producto":"Pan","total":90},{"pedido":"B1","producto":"Té","total":90}]`, "total_in_doubt", ""},
	} {
		reply := s.post(asJSON, c.content)
		got := s.last()
		if reply.Code != http.StatusBadRequest || got.State != shop.DeliveryUnreadable || len(got.Rows) > 0 {
			t.Errorf("%s was answered %d and kept as %s", c.content, reply.Code, describe(got.Rows))
			continue
		}
		said := words.English.Explain(got.Reason)
		if got.Reason.Message != "webhook."+c.message || !strings.Contains(said, c.says) || strings.Contains(said, "webhook.") || strings.Contains(said, "<no") {
			t.Errorf("%s: %s: %s", c.content, got.Reason.Message, said)
		}
	}
}
