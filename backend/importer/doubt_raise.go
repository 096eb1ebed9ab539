package importer

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/input"
	"tanda/backend/importer/planner"
	"tanda/backend/shop"
)

// examine prepares an import and raises its doubts. If they forbid the import, it returns them with the error.
func (im *Importer) examine(ctx context.Context, snapshot input.Snapshot, options Options) (prepared, []Doubt, error) {
	ready, err := im.prepare(ctx, snapshot, options)
	if err != nil {
		return ready, nil, err
	}
	accepted := slices.Concat(options.Accepted, options.keptReading())
	ready.stream.Reading = planner.WithAnswers(ready.stream.Reading, ready.choices, accepted, ready.source.LastReading)
	doubts, err := im.raiseDoubts(ctx, ready, options)
	if err != nil {
		return ready, nil, err
	}
	return ready, doubts, ready.admit(doubts, options)
}

// raiseDoubts tries the rivals of a reading and checks its result. A check is not raised beside another doubt
// of its subject, since that one's answer may settle both.
func (im *Importer) raiseDoubts(ctx context.Context, ready prepared, options Options) ([]Doubt, error) {
	doubts, answered := []Doubt{}, ready.stream.Reading.Chosen.Answered
	for _, rival := range planner.Rivals(ready.tables, ready.choices, ready.stream.Reading, ready.last) {
		if slices.Contains(answered, keepingID(rival)) || rival.About == shop.AboutHeader && options.HeaderRow != 0 {
			continue
		}
		doubt, matters, err := im.tryRival(ctx, ready, options, rival)
		if err != nil {
			return nil, err
		}
		if matters {
			doubts = append(doubts, doubt)
		}
	}
	for _, doubt := range newChecker(ready, options, im.db.Now()).doubts() {
		if !slices.Contains(answered, doubt.ID) && !slices.ContainsFunc(doubts, func(d Doubt) bool { return d.About == doubt.About }) {
			doubts = append(doubts, doubt)
		}
	}
	return doubts, nil
}

// tryRival reads the file the other way, and reports whether that would change her figures.
func (im *Importer) tryRival(ctx context.Context, ready prepared, options Options, rival columns.Rival) (Doubt, bool, error) {
	id := keepingID(rival)
	other := Answer{message: rival.Label, Options: options.with(rival.Change).accepting(rivalID(rival.Change, rival.Chosen))}
	tried, err := im.try(ctx, ready, &other)
	if tried == nil || !other.Asks && !tried.Differ(ready.found.Figures, rival.About) {
		return Doubt{}, false, err
	}
	return Doubt{
		ID: id, About: rival.About, Answers: []Answer{ready.currentAnswer(rival.ChosenLabel, options.with(rival.Chosen).accepting(id)), other},
		Unworded: shop.Doubt{About: rival.About, Message: rival.Message, Facts: rival.Facts, Options: optionsOf(rival.Change)},
	}, true, nil
}

// rivalID names her preference for one reading over another. It is stored, so it quotes neither.
func rivalID(preferred, other columns.Change) string {
	both, _ := json.Marshal([]columns.Change{preferred, other}) // they hold nothing that JSON refuses
	return fmt.Sprintf("rival:%x", crc32.ChecksumIEEE(both))
}

// keepingID names her preference for the chosen reading over its rival.
func keepingID(rival columns.Rival) string {
	id := rivalID(rival.Chosen, rival.Change)
	if rival.Instance == "" {
		return id
	}
	return fmt.Sprintf("%s:%x", id, crc32.ChecksumIEEE([]byte(rival.Instance)))
}

func (p prepared) currentAnswer(message string, options Options) Answer {
	return Answer{message: message, Current: true, Rows: p.found.Rows, SumCents: p.found.SumCents, Options: options}
}

// admit fails if the options forbid importing the file as it was read.
func (p prepared) admit(doubts []Doubt, options Options) error {
	facts := shop.Facts{"File": p.snapshot.Origin().Name, "Count": len(doubts)}
	switch {
	case options.Unattended && p.stranger && p.reread == 0:
		return shop.Fail(shop.UnknownSource, "doubt.stranger", facts)
	case (options.Unattended || options.Strict) && len(doubts) > 0:
		return shop.Fail(shop.InDoubt, "doubt.strict", facts)
	}
	return nil
}
