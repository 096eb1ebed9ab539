package importer

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"tanda/backend/columns"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// study settles how a file is read and what each row is, and writes nothing. A preview and an import share it.
type study struct {
	stream
	db      *store.DB
	file    *openFile
	options Options

	sources sources
	source  *source
	tables  []columns.Table
	texts   *textIndex
	census  *census
	plan    *plan
	sum     int64
	reread  int // the stored lines that an earlier reading of these rows made, and that they replace
}

// run stops at the first thing that it cannot settle, and keeps what it found so far.
func (s *study) run(ctx context.Context) (err error) {
	if s.secrets, err = loadSecrets(ctx, s.db); err != nil {
		return err
	}
	if s.sources, err = loadSources(ctx, s.db); err != nil {
		return err
	}
	steps := []func(context.Context) error{
		s.findTables, s.refuseOwnExport, s.chooseColumns, s.count, s.reconcileZeros,
		s.chooseSource, s.renameSource, s.makePlan, s.replaceMisread,
	}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return s.file.blame(err)
		}
	}
	return s.file.intact()
}

// count reads the whole file and, meanwhile, what is stored.
func (s *study) count(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	lens := s.reading.lens()
	group.Go(func() (err error) {
		if s.texts, err = loadTexts(ctx, s.db); err != nil {
			return err
		}
		return s.sources.loadLines(ctx, s.db, lens, s.texts)
	})
	group.Go(func() error { return s.settleConventions(ctx) })
	return group.Wait()
}

// settleConventions takes the census on what the first rows suggest, and again if the whole column says otherwise.
func (s *study) settleConventions(ctx context.Context) error {
	chosen := columns.Conventions{DateOrder: s.options.DateOrder, DecimalMark: s.options.DecimalMark}
	remembered := s.source.memory.Conventions
	assumed, _ := columns.EvidenceOfSamples(s.tables, s.reading.Layouts).Verdict(chosen, remembered)
	for {
		var err error
		s.reading.Conventions = assumed
		if s.census, err = takeCensus(ctx, s.stream); err != nil {
			return err
		}
		s.reading.Conventions, err = s.census.evidence.Verdict(chosen, remembered)
		if err != nil || s.reading.ReadsAlike(assumed) {
			return err
		}
		assumed = s.reading.Conventions // the evidence does not depend on it, so the next verdict is the same
	}
}

// chooseSource settles whose orders these are, and asks if its known ids have come back with other dates.
func (s *study) chooseSource(ctx context.Context) error {
	period := shop.Never
	if s.options.IDs != shop.IDsCorrected {
		period = s.census.restarts(s.options.IDs == shop.IDsRestart)
	}
	if s.options.Source == "" {
		s.source = s.sources.sharing(s.census, period, s.source)
	}
	// If she says that ids restart, ever finer periods are tried until the dates no longer conflict.
	for _, s.reading.Period = range periods[slices.Index(periods, finer(period, s.source.memory.Period)):] {
		o := overlapOf(s.census.sightings, s.source.lines, s.reading.Period)
		if !o.reused() || s.options.IDs == shop.IDsCorrected {
			break
		}
		if s.options.IDs != shop.IDsRestart {
			return s.askAbout(ctx, o)
		}
	}
	return nil
}

func (s *study) renameSource(context.Context) error {
	return s.sources.rename(s.source, cmp.Or(sourceName(s.options.Rename), s.source.name))
}

func (s *study) askAbout(ctx context.Context, o overlap) error {
	lines, err := s.db.Lines().OfOrders(ctx, []int64{int64(o.line.order)})
	if len(lines) == 0 {
		return cmp.Or(err, error(shop.Fail(shop.Busy, "store.busy", nil))) // undone during a preview
	}
	return shop.Fail(shop.IDsReused, "import.ids_reused", shop.Facts{
		"Number": lines[0].Number, "StoredDate": o.line.day.String(), "FileDate": o.row.day.String(), "Source": s.source.name,
	})
}

// makePlan settles what a row and an amount stand for, and with that what each row is.
func (s *study) makePlan(ctx context.Context) error {
	r, memory := &s.reading, s.source.memory
	shape := s.census.shape(r.Period, r.lens().fields.product)
	hintedRows, hintedAmounts := r.Layouts[0].Hints()
	r.Chosen.Rows = cmp.Or(s.options.Rows, memory.Chosen.Rows)
	r.Rows = cmp.Or(r.Chosen.Rows, hintedRows, shape.rows(), memory.Rows, shop.RowsAreOrders)
	r.Amounts = cmp.Or(r.Chosen.Amounts, hintedAmounts, shape.amounts(), memory.Amounts)
	// One small file does not overturn what many orders showed.
	doubted := r.Chosen.Amounts == "" && hintedAmounts == "" && memory.Itemised && shape.repeated < 20
	if doubted || r.Amounts == "" || r.Amounts == shop.AmountPerUnit && !r.Layouts[0].PerUnit {
		r.Amounts = shop.AmountPerLine
	}
	r.Itemised = r.Amounts == shop.AmountPerLine && (memory.Itemised || shape.itemised > 0)

	lastLine, _, err := s.db.Lines().LastIDs(ctx)
	if err != nil {
		return err
	}
	s.plan, s.sum = match(s.census, s.source.lines, *r, lastLine)
	s.census.sightings = nil // the plan is all that the writing needs
	for _, known := range s.sources {
		known.lines = nil
	}
	return nil
}
