package webhook

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/url"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/charmap"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// The limits of one body.
const (
	maxBytes   = 1 << 20
	maxObjects = 1000
	maxFields  = 200
)

// body is what a request carries.
type body struct {
	content     []byte
	contentType string
	key         string // the sender's own, from a header
}

// isJSON goes by the content, since many senders declare a form whatever they send.
func (b body) isJSON() bool {
	text := b.trimmed()
	return len(text) > 0 && (text[0] == '{' || text[0] == '[')
}

func (b body) trimmed() []byte {
	return bytes.TrimSpace(bytes.TrimPrefix(b.content, []byte("\uFEFF")))
}

// objects decodes the body. Its errors quote no value, and so keep no decoder's error as their cause.
func (b body) objects() (objects []object, err error) {
	mediaType, parameters, _ := mime.ParseMediaType(b.contentType)
	switch {
	case b.isJSON():
		objects, err = decodeJSON([]byte(asUTF8(string(b.trimmed()))))
	case mediaType == "application/x-www-form-urlencoded":
		objects, err = decodeForm(url.ParseQuery(string(b.trimmed())))
	case mediaType == "multipart/form-data":
		objects, err = decodeForm(readParts(multipart.NewReader(bytes.NewReader(b.content), parameters["boundary"])))
	default:
		err = malformed()
	}
	if len(objects) > maxObjects || slices.ContainsFunc(objects, func(o object) bool { return len(o) > maxFields }) {
		return nil, tooLarge()
	}
	return objects, err
}

func decodeJSON(text []byte) ([]object, error) {
	if text[0] == '{' {
		text = slices.Concat([]byte("["), text, []byte("]"))
	}
	var list []map[string]jsontext.Value
	// A sender that cuts a text may leave half an emoji.
	lenient := jsontext.AllowInvalidUTF8(true)
	if json.Unmarshal(text, &list, lenient) != nil {
		return nil, malformed()
	}
	objects := make([]object, len(list))
	for i, fields := range list {
		objects[i] = object{}
		for name, raw := range fields {
			var value any
			if json.Unmarshal(raw, &value, lenient) != nil {
				return nil, malformed()
			}
			if !objects[i].set(name, value, string(raw)) {
				return nil, notFlat(name)
			}
		}
	}
	return objects, nil
}

// set reports whether a JSON value is flat. Leaving a nested one out could lose an order's lines unseen.
func (o object) set(name string, value any, written string) bool {
	const exactDigits = 15
	switch value := value.(type) {
	case string:
		o.setText(name, value)
	case bool:
		o.setText(name, strconv.FormatBool(value))
	case float64:
		o[name] = sheet.Cell{Kind: sheet.Number, Number: value}
		if len(written) > exactDigits && value >= 1e15 { // a long id, which a float would round
			o.setText(name, written)
		}
	case []any:
		return len(value) == 0
	case map[string]any:
		return len(value) == 0
	}
	return true
}

func decodeForm(form url.Values, err error) ([]object, error) {
	if err != nil {
		return nil, malformed()
	}
	fields := object{}
	for name, values := range form {
		if len(slices.Compact(values)) > 1 {
			return nil, notFlat(asUTF8(name))
		}
		fields.setText(asUTF8(name), asUTF8(values[0]))
	}
	return []object{fields}, nil
}

// readParts stays in memory, where net/http's own reading may write temporary files. It leaves attachments out.
func readParts(parts *multipart.Reader) (url.Values, error) {
	form := url.Values{}
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) && len(form) > 0 {
			return form, nil
		} else if err != nil {
			return nil, err
		}
		value, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		if part.FileName() == "" {
			form.Add(part.FormName(), string(value))
		}
	}
}

// asUTF8 takes any other text for Windows-1252, as PowerShell and older tills send it.
func asUTF8(text string) string {
	if !utf8.ValidString(text) {
		text, _ = charmap.Windows1252.NewDecoder().String(text) // every byte has a character
	}
	return text
}

func malformed() error { return shop.Fail(shop.UnsupportedFile, "webhook.malformed", nil) }

func notFlat(name string) error {
	return shop.Fail(shop.UnsupportedFile, "webhook.not_flat", shop.Facts{"Field": showName(name)})
}

func tooLarge() *shop.Error { return shop.Fail(shop.TooLarge, "webhook.too_large", nil) }
