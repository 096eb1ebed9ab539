package rules

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tanda/backend/problems"
)

// mark is a set of the parts that a phrase can play in finding problems.
type mark uint32

const (
	sentenceEnd mark = 1 << iota // "."
	turn                         // "pero": ends a clause, and nothing is spoken of across it
	clauseEnd                    // ",", "y"
	denial                       // "no", "sin"
	transparent                  // "estaba", "muy": a denial reaches across it
	unreal                       // "ojalá", "dicen que": the rest of the clause did not happen here
	idiom                        // "de pelos", "café frío": the words within it say nothing of their own
	genitive                     // "de": in "el precio de los tacos" the price is spoken of

	// What can be spoken of.
	food
	drink
	portion
	service
	staff
	place
	utensil
	price
	order
	packaging
	choice
	other
	nothing // no subject is in reach

	subjects = food | drink | portion | service | staff | place | utensil | price | order | packaging | choice | other | nothing
)

var markNames = map[string]mark{
	"stop": sentenceEnd, "turn": turn, "pause": clauseEnd, "denial": denial, "transparent": transparent, "unreal": unreal,
	"idiom": idiom, "genitive": genitive, "food": food, "drink": drink, "portion": portion, "service": service,
	"staff": staff, "place": place, "utensil": utensil, "price": price, "order": order, "packaging": packaging,
	"choice": choice, "other": other, "nothing": nothing,
}

// term is the phrases that one pattern stands for, and what finding one of them means.
type term struct {
	marks mark
	rules []rule
}

// rule says when a term names a problem.
type rule struct {
	problem    string
	of         mark // what it must be said of; 0 is anything
	denied     bool // it must be denied, as "fresco" must; otherwise it must not be
	steps      []step
	conditions []condition
}

// step is a term that must follow, in the same clause. Only transparent words may come between, and as many others as gap.
type step struct {
	term *term
	gap  int
}

// gaps are the signs that join the steps of a pattern.
var gaps = map[string]int{"_": 0, "..": 3}

// condition is another term that a rule needs, or forbids.
type condition struct {
	term     *term
	anywhere bool // in the comment, and not only nearby
	absent   bool
}

// parseRuleHeading reads what follows "problem" in a heading: "no_fresco denied of=food,nothing".
func parseRuleHeading(heading string) (rule, error) {
	key, options, _ := strings.Cut(heading, " ")
	r := rule{problem: key}
	if problems.BuiltIn().Index(key) < 0 {
		return r, fmt.Errorf("no problem is named %q", key)
	}
	for option := range strings.FieldsSeq(options) {
		if option == "denied" {
			r.denied = true
			continue
		}
		for name := range strings.SplitSeq(strings.TrimPrefix(option, "of="), ",") {
			if markNames[name]&subjects == 0 {
				return r, fmt.Errorf("no subject is named %q", name)
			}
			r.of |= markNames[name]
		}
	}
	return r, nil
}

// addRule reads an entry such as "tard{ar} & pedido &&! mesero".
func (c *compiler) addRule(r rule, entry string) error {
	parts := strings.Split(entry, " &")
	for _, part := range parts[1:] {
		part, anywhere := strings.CutPrefix(part, "&")
		part, absent := strings.CutPrefix(part, "!")
		t, err := c.term(strings.TrimSpace(part))
		if err != nil {
			return err
		}
		r.conditions = append(r.conditions, condition{t, anywhere, absent})
	}
	steps, err := c.steps(parts[0])
	if err != nil {
		return err
	}
	first := steps[0].term
	r.steps = steps[1:]
	first.rules = append(first.rules, r)
	return nil
}

// steps cuts a pattern such as "calidad .. baj{ar}" at its gaps.
func (c *compiler) steps(pattern string) ([]step, error) {
	var steps []step
	var words []string
	gap := 0
	for field := range strings.FieldsSeq(pattern + " _") {
		next, isGap := gaps[field]
		if !isGap {
			words = append(words, field)
			continue
		}
		t, err := c.term(strings.Join(words, " "))
		if err != nil {
			return nil, err
		}
		steps, words, gap = append(steps, step{t, gap}), nil, next
	}
	return steps, nil
}

func (c *compiler) addMark(m mark, pattern string) error {
	t, err := c.term(pattern)
	t.marks |= m
	return err
}

// term returns the term for a pattern, and lists its phrases if it is new.
func (c *compiler) term(pattern string) (*term, error) {
	if t := c.terms[pattern]; t != nil {
		return t, nil
	}
	t := &term{}
	c.terms[pattern] = t
	phrases, err := c.expand(pattern)
	for _, phrase := range phrases {
		c.add(phrase).addTerm(t)
	}
	return t, err
}

func (n *node) addTerm(t *term) {
	if !slices.Contains(n.terms, t) {
		n.terms = append(n.terms, t)
	}
}

// ownPhrases returns a lexicon of the owner's phrases, or nil if she has none. They are plain words, never patterns.
func ownPhrases(catalog problems.Catalog) *lexicon {
	l := newLexicon()
	for _, p := range catalog {
		t := &term{rules: []rule{{problem: p.Key}}}
		for _, phrase := range p.Phrases {
			if strings.ContainsFunc(phrase, unicode.IsLetter) {
				l.add(phrase).addTerm(t)
			}
		}
	}
	if len(l.numbers) == 0 {
		return nil
	}
	return l
}
