package sheet

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
)

const usualWorkbookPart = "xl/workbook.xml"

// workbook is what the sheets of an xlsx file share.
type workbook struct {
	parts    archive
	strings  sharedStrings
	styles   cellStyles
	from1904 bool

	loadStrings func() error // once, when a sheet is first read
}

type workbookXML struct {
	Properties struct {
		Date1904 bool `xml:"date1904,attr"`
	} `xml:"workbookPr"`
	Sheets []struct {
		Name  string `xml:"name,attr"`
		State string `xml:"state,attr"`
		Link  string `xml:"id,attr"`
	} `xml:"sheets>sheet"`
}

func openXLSX(parts archive) (*Book, error) {
	name, err := findWorkbook(parts)
	if err != nil {
		return nil, err
	}
	var index workbookXML
	if err := parts.decode(name, &index); err != nil {
		return nil, err
	}
	related, err := linksOf(parts, name)
	if err != nil {
		return nil, err
	}
	w := &workbook{parts: parts, from1904: index.Properties.Date1904}
	if err := w.loadShared(related); err != nil {
		return nil, err
	}

	book := &Book{}
	for _, tab := range index.Sheets {
		at := slices.IndexFunc(related, func(l link) bool { return l.ID == tab.Link })
		if at < 0 && tab.Link != "" {
			return nil, errMissingPart
		}
		if at < 0 || related[at].Type != "worksheet" { // a chart, a dialog or a macro
			continue
		}
		sheet, err := w.sheet(related[at].Target)
		if err != nil {
			return nil, err
		}
		sheet.Name = string(unescapeText([]byte(tab.Name)))
		sheet.Hidden = tab.State == "hidden" || tab.State == "veryHidden"
		book.Sheets = append(book.Sheets, sheet)
	}
	if len(book.Sheets) == 0 {
		return nil, emptyFile()
	}
	return book, nil
}

// findWorkbook returns the name of the main part, and refuses Office's other documents.
func findWorkbook(parts archive) (string, error) {
	related, err := linksOf(parts, "")
	if err != nil {
		return "", err
	}
	switch name := related.target("officeDocument"); {
	case name == "":
		return usualWorkbookPart, nil
	case strings.HasPrefix(name, "word/"):
		return "", otherFormat(".docx")
	case strings.HasPrefix(name, "ppt/"):
		return "", otherFormat(".pptx")
	case strings.HasSuffix(name, ".bin"):
		return "", otherFormat(".xlsb")
	default:
		return name, nil
	}
}

func (w *workbook) loadShared(related links) error {
	if name := related.target("styles"); name != "" {
		var styles stylesXML
		if err := w.parts.decode(name, &styles); err != nil {
			return err
		}
		w.styles = styles.numberFormats()
	}
	w.loadStrings = sync.OnceValue(func() error {
		// Some exporters name this part without writing it. A cell that needs it then fails.
		if name := related.target("sharedStrings"); w.parts.has(name) {
			return w.parts.hold(name, maxHeldInMemory, w.strings.load)
		}
		return nil
	})
	return nil
}

func (w *workbook) sheet(name string) (Sheet, error) {
	related, err := linksOf(w.parts, name)
	if err != nil {
		return Sheet{}, err
	}
	findMerges := sync.OnceValues(func() (merges []merge, err error) {
		err = w.parts.read(name, func(part io.Reader) error {
			merges, err = scanMerges(part)
			return err
		})
		return merges, err
	})
	rows := stream(func(emit func(Row) bool) error {
		var background errgroup.Group
		background.Go(w.loadStrings)
		merges, err := findMerges()
		err = cmp.Or(background.Wait(), err)
		if err != nil {
			return err
		}
		return w.parts.read(name, func(part io.Reader) error {
			reader := worksheetReader{book: w, xml: newXMLStream(part), merges: mergeFiller{ahead: merges}}
			return reader.read(emit)
		})
	})
	return Sheet{Pivot: related.target("pivotTable") != "", Rows: rows}, nil
}
