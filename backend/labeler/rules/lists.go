package rules

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"strconv"
	"strings"
)

//go:embed data/*.txt
var data embed.FS

// listFiles yields the name and the text of each list, in the order of their names.
func listFiles() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		names, _ := fs.Glob(data, "data/*.txt") // embedded files always read
		for _, name := range names {
			if text, _ := data.ReadFile(name); !yield(name, string(text)) {
				return
			}
		}
	}
}

// compiler reads lists in the format that docs/rules.md describes.
type compiler struct {
	*lexicon
	sets  map[string][]string
	terms map[string]*term           // by the pattern that gives their phrases
	entry func(pattern string) error // reads an entry under the present heading
}

func compile(files iter.Seq2[string, string]) (*lexicon, error) {
	c := compiler{lexicon: newLexicon(), sets: map[string][]string{}, terms: map[string]*term{}}
	c.entry = func(string) error { return errors.New("an entry needs a heading above it") }
	for name, text := range files {
		for i, line := range strings.Split(text, "\n") {
			if err := c.read(strings.TrimSpace(line)); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", name, i+1, err)
			}
		}
	}
	return c.lexicon, nil
}

func (c *compiler) read(line string) (err error) {
	if line == "" || line[0] == '#' {
		return nil
	}
	if line[0] == '[' {
		return c.readHeading(strings.Trim(line, "[]"))
	}
	if name, members, found := strings.Cut(line, " = "); found {
		c.sets[name], err = c.expand("(" + members + ")")
		return err
	}
	for pattern := range strings.SplitSeq(line, ", ") {
		if err := c.entry(pattern); err != nil {
			return err
		}
	}
	return nil
}

func (c *compiler) readHeading(heading string) error {
	first, rest, _ := strings.Cut(heading, " ")
	switch first {
	case "problem":
		r, err := parseRuleHeading(rest)
		c.entry = func(pattern string) error { return c.addRule(r, pattern) }
		return err
	case "mark":
		m, known := markNames[rest]
		c.entry = func(pattern string) error { return c.addMark(m, pattern) }
		if !known {
			return fmt.Errorf("no mark is named %q", rest)
		}
		return nil
	default:
		s, err := parseSense(heading)
		c.entry = func(pattern string) error { return c.addSense(s, pattern) }
		return err
	}
}

func (c *compiler) addSense(s sense, pattern string) error {
	phrases, err := c.expand(pattern)
	for _, phrase := range phrases {
		n := c.add(phrase)
		n.sense, n.listed = n.sense.with(s), true
	}
	return err
}

// expand returns every phrase that a pattern stands for: "(muy|) ric{o}" gives "muy rico", " ricas"...
func (c *compiler) expand(pattern string) ([]string, error) {
	start := strings.IndexAny(pattern, "({")
	if start < 0 {
		return []string{pattern}, nil
	}
	choices, rest, err := c.choices(pattern[start:])
	if err != nil {
		return nil, err
	}
	tails, err := c.expand(rest)
	var phrases []string
	for _, choice := range choices {
		for _, tail := range tails {
			phrases = append(phrases, pattern[:start]+choice+tail)
		}
	}
	return phrases, err
}

// choices expands the set or the brackets with which a pattern begins.
func (c *compiler) choices(pattern string) (choices []string, rest string, err error) {
	if pattern[0] == '{' {
		name, rest, _ := strings.Cut(pattern[1:], "}")
		if c.sets[name] == nil {
			return nil, "", fmt.Errorf("no set is named %q", name)
		}
		return c.sets[name], rest, nil
	}
	depth, from := 0, 1
	for i, sign := range pattern {
		if depth == 1 && (sign == '|' || sign == ')') {
			phrases, err := c.expand(pattern[from:i])
			if err != nil {
				return nil, "", err
			}
			choices, from = append(choices, phrases...), i+1
		}
		switch sign {
		case '(':
			depth++
		case ')':
			depth--
		}
		if depth == 0 {
			return choices, pattern[from:], nil
		}
	}
	return nil, "", fmt.Errorf("%q is not closed", pattern)
}

// parseSense reads a role, and weights for the tone and for topics: "wish tone=-1 sugerencia=4".
func parseSense(heading string) (sense, error) {
	var s sense
	for field := range strings.FieldsSeq(heading) {
		name, number, _ := strings.Cut(field, "=")
		weight, err := strconv.ParseFloat(number, 32)
		switch topic := slices.Index(topics[:], name); {
		case slices.Contains(roles, role(field)):
			s.role = role(field)
		case err == nil && name == "tone":
			s.tone = float32(weight)
		case err == nil && topic >= 0:
			s.about[topic] = float32(weight)
		default:
			return s, fmt.Errorf("%q is neither a role nor a weight", field)
		}
	}
	return s, nil
}
