package sheet

import "maps"

type stylesXML struct {
	Formats []struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	} `xml:"numFmts>numFmt"`
	Styles []struct {
		Format int `xml:"numFmtId,attr"`
	} `xml:"cellXfs>xf"`
}

// numberFormats returns the format of each cell style.
func (s stylesXML) numberFormats() []numberFormat {
	byID := maps.Clone(builtInFormats)
	for _, format := range s.Formats {
		byID[format.ID] = parseNumberFormat(format.Code)
	}
	formats := make([]numberFormat, len(s.Styles))
	for i, style := range s.Styles {
		formats[i] = byID[style.Format]
	}
	return formats
}
