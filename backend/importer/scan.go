package importer

import (
	"context"

	"golang.org/x/sync/errgroup"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
	"tanda/backend/importer/writer"
)

// scanRequest is a file whose columns are chosen, and the sources to compare it with.
type scanRequest struct {
	stream       parse.Stream
	tables       []columns.Table
	chosen       columns.Conventions // by the owner
	sources      planner.Sources
	likelySource planner.Source
}

// scanResult is the whole file and the stored lines, digested in the same way.
type scanResult struct {
	reading parse.Reading // with Conventions and Unpadded decided
	file    *planner.FileScan
	spool   *parse.Spool
	surveys parse.Surveys
	stored  map[int64]planner.Lines // by source
	texts   *writer.TextIndex
}

// scan reads the whole file and the stored lines, and adds to the tables what lies below their tops.
// If that changes which rows are sales, it reads them again.
func (im *Importer) scan(ctx context.Context, request scanRequest) (scanResult, error) {
	result, err := im.scanWithBestIDs(ctx, request)
	if err != nil {
		return result, err
	}
	for sheet, survey := range result.surveys {
		request.tables[sheet] = request.tables[sheet].Surveyed(survey)
	}
	revised, changed := planner.ReviseRowRules(request.tables, request.stream.Reading, request.likelySource.LastReading)
	if !changed {
		return result, nil
	}
	request.stream.Reading = revised
	return im.scanWithBestIDs(ctx, request)
}

// scanWithBestIDs ignores the leading zeros of ids if the file and the stored lines then agree better.
func (im *Importer) scanWithBestIDs(ctx context.Context, request scanRequest) (scanResult, error) {
	source, period := request.likelySource.ID, request.likelySource.LastReading.Period
	padded, err := im.scanOnce(ctx, request)
	if err != nil || !planner.ZerosMayDiffer(padded.file, padded.stored[source]) {
		return padded, err
	}
	withZeros := planner.AgreementOf(padded.file, padded.stored[source], period)

	request.stream.Reading.Unpadded = true
	unpadded, err := im.scanOnce(ctx, request)
	if err != nil || planner.AgreementOf(unpadded.file, unpadded.stored[source], period).BetterThan(withZeros) {
		return unpadded, err
	}
	// Scanning again is rare, and keeping the first result meanwhile would double the memory.
	request.stream.Reading.Unpadded = false
	return im.scanOnce(ctx, request)
}

// scanOnce reads the file and the stored lines side by side.
func (im *Importer) scanOnce(ctx context.Context, request scanRequest) (scanResult, error) {
	var (
		result scanResult
		texts  *writer.TextIndex
		stored map[int64]planner.Lines
	)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		texts, err = writer.LoadTexts(ctx, im.db)
		if err != nil {
			return err
		}
		stored, err = im.loadLines(ctx, request.stream.Reading, request.sources, texts)
		return err
	})
	group.Go(func() (err error) {
		result, err = scanFile(ctx, request)
		return err
	})
	err := group.Wait()
	result.texts, result.stored = texts, stored
	return result, err
}

// scanFile reads dates and money as the first rows suggest, and reads them again if the whole column says otherwise.
func scanFile(ctx context.Context, request scanRequest) (scanResult, error) {
	stream, remembered := request.stream, request.likelySource.LastReading.Conventions
	assumed, _ := columns.EvidenceOfSamples(request.tables, stream.Reading.Layouts).Verdict(request.chosen, remembered)
	for {
		stream.Reading.Conventions = assumed
		evidence, spool, surveys := new(columns.Evidence), new(parse.Spool), stream.Reading.NewSurveys()
		file, err := planner.Scan(spool.Record(stream.WithEvidence(ctx, evidence, surveys)), stream.Reading)
		if err != nil {
			return scanResult{reading: stream.Reading}, err
		}
		stream.Reading.Conventions, err = evidence.Verdict(request.chosen, remembered)
		if err != nil || stream.Reading.ReadsAlike(assumed) {
			return scanResult{reading: stream.Reading, file: file, spool: spool, surveys: surveys}, err
		}
		assumed = stream.Reading.Conventions // the evidence does not depend on it, so the next verdict is the same
	}
}
