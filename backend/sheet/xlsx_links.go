package sheet

import (
	"path"
	"strings"
)

// link leads from one part to another.
type link struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`   // only its last word, which strict and transitional files share
	Target string `xml:"Target,attr"` // from the archive's root
}

type links []link

// linksOf returns the links of a part, or of the archive itself for "".
func linksOf(parts archive, name string) (links, error) {
	folder, file := path.Split(name)
	name = folder + "_rels/" + file + ".rels"
	if !parts.has(name) {
		return nil, nil
	}
	var list struct {
		Links links `xml:"Relationship"`
	}
	if err := parts.decode(name, &list); err != nil {
		return nil, err
	}
	for i, l := range list.Links {
		l.Target = strings.ReplaceAll(l.Target, `\`, "/")
		if !path.IsAbs(l.Target) {
			l.Target = path.Join(folder, l.Target)
		}
		list.Links[i] = link{ID: l.ID, Type: path.Base(l.Type), Target: partKey(l.Target)}
	}
	return list.Links, nil
}

func (ls links) target(linkType string) string {
	for _, l := range ls {
		if l.Type == linkType {
			return l.Target
		}
	}
	return ""
}
