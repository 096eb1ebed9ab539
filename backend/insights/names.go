package insights

import (
	"bytes"
	"cmp"
	"slices"

	"tanda/backend/shop"
)

// nameList gives a code to each product, channel or source. Code 0 is no name.
type nameList struct {
	shown []string // by code: its commonest spelling
	codes map[string]int32
	uses  []int32 // by code: on how many lines

	// Only while loading.
	spellings map[string]*spelling
	commonest []int32 // by code: the uses of the spelling shown
}

type spelling struct {
	text       string
	code, uses int32
}

func newNameList() *nameList {
	return &nameList{
		shown: []string{""}, codes: map[string]int32{"": 0}, uses: []int32{0},
		spellings: map[string]*spelling{}, commonest: []int32{0},
	}
}

// add counts one use of a name, and returns its code.
func (n *nameList) add(name []byte) int32 {
	s := n.spellings[string(name)]
	if s == nil {
		key := shop.NameKey(name)
		if _, known := n.codes[key]; !known {
			n.codes[key] = int32(len(n.shown))
			n.shown, n.uses, n.commonest = append(n.shown, ""), append(n.uses, 0), append(n.commonest, 0)
		}
		s = &spelling{text: string(name), code: n.codes[key]}
		n.spellings[s.text] = s
	}
	n.uses[s.code]++
	s.uses++
	if s.uses > n.commonest[s.code] {
		n.shown[s.code], n.commonest[s.code] = s.text, s.uses
	}
	return s.code
}

// finish ends the loading, and returns the names to choose from.
func (n *nameList) finish() []string {
	const most = 1000
	n.spellings, n.commonest = nil, nil
	var names []string
	for _, code := range topCodes(len(n.shown), most,
		func(code int32) bool { return n.uses[code] > 0 },
		func(a, b int32) int { return cmp.Compare(n.uses[b], n.uses[a]) }) {
		names = append(names, n.shown[code])
	}
	slices.SortFunc(names, func(a, b string) int {
		return bytes.Compare(shop.AppendFolded(nil, []byte(a)), shop.AppendFolded(nil, []byte(b)))
	})
	return names
}

// find returns the code of a filter's name: anyCode for none, and noCode for one that no line has.
func (n *nameList) find(name string) int32 {
	code, known := n.codes[shop.NameKey([]byte(name))]
	switch {
	case !known:
		return noCode
	case code == 0:
		return anyCode
	}
	return code
}
