package store

import "slices"

// textState is what decides whether a text may be sent, and at what price.
type textState struct {
	comments  int32 // that count
	corrected int32 // of those
	chars     int16 // that would be sent
	marks     textMarks
}

type textMarks uint8

const (
	labelledByOwner textMarks = 1 << iota
	paid
	outdated       // paid for under other topics or another description, or before mentions
	beforeMentions // paid for when Claude was asked no mentions
	everSent
	awaitingAnswer
	consented
)

func (s textState) has(marks textMarks) bool { return s.marks&marks != 0 }

// open reports whether the view open_comments has the text.
func (s textState) open() bool { return s.comments > s.corrected && !s.has(labelledByOwner) }

// textStates is every text, by ascending id. Lines have no index on their text, so SQLite would have to sort
// them all to count each text's comments, which takes several times as long as counting them here.
type textStates struct {
	ids    []int64
	states []textState

	orders   int64 // the revision that was read
	lastLine int64
}

// of returns the state of a text, or a spare one if there is no such text.
func (t textStates) of(id int64) *textState {
	if len(t.ids) > 0 { // ids seldom have gaps
		if at := id - t.ids[0]; at >= 0 && at < int64(len(t.ids)) && t.ids[at] == id {
			return &t.states[at]
		}
	}
	if at, found := slices.BinarySearch(t.ids, id); found {
		return &t.states[at]
	}
	return new(textState)
}

// lastText is below the id of every text imported later. With no texts it is -1, since a Through of 0 means all.
func (t textStates) lastText() int64 {
	if len(t.ids) == 0 {
		return -1
	}
	return t.ids[len(t.ids)-1]
}
