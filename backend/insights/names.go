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
}

// newNameList takes each line's place in spellings, and also returns the code of each line's name.
func newNameList(spellings []string, spelled []int32) (*nameList, []int32) {
	n := &nameList{shown: []string{""}, codes: map[string]int32{"": 0}, uses: []int32{0}}
	codes, uses, last := make([]int32, len(spellings)), make([]int32, len(spellings)), make([]int, len(spellings))
	for i, place := range spelled {
		if uses[place] == 0 {
			codes[place] = n.add(spellings[place])
		}
		uses[place]++
		last[place] = i
	}
	// The commonest spelling is shown. Of two, it is the one that reached their count first.
	places := rising(len(spellings))
	slices.SortFunc(places, func(a, b int32) int { return cmp.Or(cmp.Compare(uses[a], uses[b]), last[b]-last[a]) })
	for _, place := range places {
		if code := codes[place]; uses[place] > 0 {
			n.shown[code] = spellings[place]
			n.uses[code] += uses[place]
		}
	}
	return n, recoded(spelled, codes)
}

func (n *nameList) add(name string) int32 {
	key := shop.NameKey([]byte(name))
	if _, known := n.codes[key]; !known {
		n.codes[key] = int32(len(n.shown))
		n.shown, n.uses = append(n.shown, ""), append(n.uses, 0)
	}
	return n.codes[key]
}

// choices returns the names to choose from.
func (n *nameList) choices() []string {
	const most = 1000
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
