package importer

import (
	"context"

	"tanda/backend/importer/input"
	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
	"tanda/backend/importer/writer"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

func (im *Importer) loadSecrets(ctx context.Context) (parse.Secrets, error) {
	key, err := im.db.Key(ctx)
	if err != nil {
		return parse.Secrets{}, err
	}
	erased, err := im.db.Erasures().All(ctx)
	if err != nil {
		return parse.Secrets{}, err
	}
	hiddenIDs, err := im.db.Lines().HiddenNumbers(ctx)
	return parse.NewSecrets(key, erased.Customers, erased.Traces, hiddenIDs), err
}

func (im *Importer) loadSources(ctx context.Context) (planner.Sources, error) {
	stored, err := im.db.Imports().Sources(ctx)
	if err != nil {
		return nil, err
	}
	var sources planner.Sources
	for _, s := range stored {
		if s.Delivered {
			sources = append(sources, planner.Source{ID: s.ID, Name: s.Name, Delivered: true})
			continue
		}
		reading, err := parse.DecodeReading(s.Reading)
		if err != nil {
			return nil, err
		}
		source := planner.Source{ID: s.ID, Name: s.Name, Headers: reading.Layouts[0].Headers}
		if !s.Undone {
			source.LastReading = reading
		}
		sources = append(sources, source)
	}
	return sources, nil
}

// loadLines digests the stored lines of some sources, as a file with that reading would show them.
func (im *Importer) loadLines(ctx context.Context, reading parse.Reading, sources planner.Sources, texts *writer.TextIndex) (map[int64]planner.Lines, error) {
	buffer := planner.NewLineBuffer(reading, sources)
	if err := im.db.Lines().Each(ctx, func(line *shop.Line) { buffer.Add(line, texts.HashOf(line.Text)) }); err != nil {
		return nil, err
	}
	return buffer.BySource(), nil
}

// loadPrepared returns what was decided when an unfinished import began, with the erasures made since.
func (im *Importer) loadPrepared(ctx context.Context, snapshot input.Snapshot, unfinished shop.Import, password string) (prepared, error) {
	setup, err := im.db.Imports().ImportSetup(ctx, unfinished.ID)
	if err != nil {
		return prepared{}, err
	}
	reading, err := parse.DecodeReading(setup.Reading)
	if err != nil {
		return prepared{}, err
	}
	book, err := snapshot.Book(sheet.Options{Password: password, Encoding: reading.Encoding})
	if err != nil {
		return prepared{}, err
	}
	secrets, err := im.loadSecrets(ctx)
	if err != nil {
		return prepared{}, err
	}
	plan, err := planner.DecodePlan(setup.Plan)
	if err != nil {
		return prepared{}, err
	}
	stream := parse.Stream{Book: book, Reading: reading, Secrets: secrets}
	erasedSince, err := im.db.Erasures().Since(ctx, unfinished.StartedAt)
	if erasedSince {
		err = plan.MarkErased(stream.From(ctx, 0))
	}
	if err != nil {
		return prepared{}, input.ChangedOr(snapshot, err)
	}
	texts, err := writer.LoadTexts(ctx, im.db)
	source := planner.Source{ID: setup.Source, Name: unfinished.Source}
	return prepared{snapshot: snapshot, stream: stream, source: source, plan: plan, texts: texts}, err
}
