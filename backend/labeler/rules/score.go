package rules

import (
	"cmp"
	"slices"

	"tanda/backend/shop"
)

// role is what a phrase does to those around it.
type role string

const (
	filler      role = "filler"      // "me", "the": uses up none of a negation's reach
	negation    role = "negation"    // "no": reverses the next opinion; with none, its own tone counts
	excess      role = "excess"      // "demasiado": a complaint, unless plain praise follows
	stronger    role = "stronger"    // "muy"
	weaker      role = "weaker"      // "un poco"
	firm        role = "firm"        // "ni loco": an opinion that no negation reverses
	middling    role = "middling"    // "sin más": faint opinions beside it are neutral
	contrast    role = "contrast"    // "pero": what came before counts less
	concession  role = "concession"  // "aunque": its own clause counts less
	wish        role = "wish"        // "ojalá": praise in the rest of the sentence is of what is not
	instruction role = "instruction" // "favor de": an order's instruction, unless feelings are plain
	link        role = "link"        // "y": ends a negation
	pause       role = "pause"       // ",": ends a clause
	stop        role = "stop"        // ".": ends a sentence
	question    role = "question"    // "?": ends a sentence, in which only a plain complaint counts
)

var roles = []role{
	filler, negation, excess, stronger, weaker, firm, middling, contrast, concession, wish, instruction, link, pause, stop, question,
}

const (
	negationReach = 3   // words, fillers apart
	plain         = 2   // the tone of a word that leaves no doubt
	mild          = 1   // that of "correcto" or "limpio"
	faint         = 0.3 // the least that is not neutral
	complaintBias = 1.3 // people soften complaints, and pad them with courtesies
	repeatWeight  = 0.3 // the weight of each further word for a topic, so that "pastel de chocolate" does not drown "caro"
	minorWeight   = 0.4 // the weight of the lesser side of "pero" or "aunque"
)

// scorer adds up a comment, phrase by phrase. The zero value is at its beginning.
type scorer struct {
	tone, sentence float32 // of the finished sentences, and of this one
	about          [len(topics)]float32

	modifier sense   // the negation or excess that waits for an opinion
	reach    int     // for how many more words
	emphasis float32 // on the next word; 0 is none

	conceding, wishing    bool
	instructs, isMiddling bool
}

func (r *scorer) addPhrase(s sense) {
	for i, weight := range s.about {
		r.about[i] = max(r.about[i], weight) + repeatWeight*min(r.about[i], weight)
	}
	switch s.role {
	case filler:
	case stronger:
		r.emphasis = 1.5
	case weaker:
		r.emphasis = 0.8
		r.addTone(s.tone) // "un poco" seldom comes before praise
	case negation, excess:
		r.beginModifier(s)
	case link, pause, contrast, concession, stop, question:
		r.endClause(s.role)
	case firm, middling, wish, instruction:
		r.reach = 0
		r.addTone(s.tone)
		r.isMiddling = r.isMiddling || s.role == middling
		r.wishing = r.wishing || s.role == wish
		r.instructs = r.instructs || s.role == instruction
	default:
		r.addWord(s.tone)
	}
}

func (r *scorer) beginModifier(s sense) {
	// "No es nada caro" and "no es demasiado caro" are each one negation.
	if r.reach == 0 || r.modifier.role != negation {
		r.modifier = s
	}
	r.reach, r.emphasis = negationReach, 0
}

// endModifier counts a negation or an excess that found no opinion: "no había servilletas".
func (r *scorer) endModifier() {
	if r.reach > 0 {
		r.reach = 0
		r.addTone(r.modifier.tone)
	}
}

// addWord adds a word with no role, which may hold an opinion.
func (r *scorer) addWord(tone float32) {
	switch {
	case tone != 0 && r.reach > 0:
		r.reach = 0
		r.addTone(modifiedTone(tone, r.modifier.role))
	case r.reach == 1:
		r.endModifier()
	default:
		r.reach = max(r.reach-1, 0)
		r.addTone(tone * cmp.Or(r.emphasis, 1))
	}
	r.emphasis = 0
}

func modifiedTone(tone float32, by role) float32 {
	switch {
	case by == excess && tone >= plain: // "demasiado rico"
		return tone
	case by == excess:
		return min(tone, -plain)
	case tone > 0:
		return -min(max(tone, 1), plain)
	case tone > -1: // "no había nadie"
		return tone
	default: // "no está mal" is mild praise
		return 1.3
	}
}

func (r *scorer) addTone(tone float32) {
	if tone < 0 {
		tone *= complaintBias
	} else if r.wishing {
		return
	}
	if r.conceding {
		tone *= minorWeight
	}
	r.sentence += tone
}

func (r *scorer) endClause(by role) {
	r.endModifier()
	r.emphasis = 0
	if by != link {
		r.conceding = by == concession
	}
	switch by {
	case contrast:
		r.tone, r.sentence, r.wishing = (r.tone+r.sentence)*minorWeight, 0, false
	case question:
		if r.sentence > -plain {
			r.sentence = 0
		}
		fallthrough
	case stop:
		r.tone, r.sentence, r.wishing = r.tone+r.sentence, 0, false
	}
}

func (r *scorer) label() shop.Label {
	r.endClause(stop)
	label := shop.Label{Topic: shop.TopicOther, Tone: shop.Neutral}
	if most := slices.Max(r.about[:]); most > 0 {
		label.Topic = topics[slices.Index(r.about[:], most)]
	}
	var least float32 = faint
	if r.instructs || r.isMiddling || label.Topic == shop.TopicSuggestion {
		least = plain
	}
	switch {
	case r.tone >= least:
		label.Tone = shop.Positive
	case r.tone <= -least:
		label.Tone = shop.Negative
	case r.instructs && label.Topic != shop.TopicSuggestion:
		label.Topic = shop.TopicOther
	}
	return label
}
