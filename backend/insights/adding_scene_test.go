package insights_test

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"tanda/backend/claude/claudetest"
	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/keeping"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/problems"
	"tanda/backend/repeats"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// busyShop changes its data at random, in every way that the program can.
type busyShop struct {
	*scene
	random  *rand.Rand
	labeler *labeler.Labeler
	sheet   [][]string
	source  string
	orders  int
	backup  []byte
}

const busyHeader = "Pedido,Fecha,Sucursal,Producto,Total,Teléfono,Estrellas,Comentario\n"

func pick[T any](s *busyShop, choices ...T) T { return choices[s.random.IntN(len(choices))] }

func (s *busyShop) phone() string { return fmt.Sprint("55 1234 560", s.random.IntN(6)) }

func (s *busyShop) date() string {
	return time.Date(2025, 1, 1+s.random.IntN(200), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

func (s *busyShop) product() string {
	return pick(s, "Concha", "concha", "Pastel", "PASTEL", "Café", "Cafe", "Rosca")
}

func (s *busyShop) comment() string {
	if s.random.IntN(4) == 0 {
		return ""
	}
	return pick(s, "Llegó frío", "llego frio", "Muy rico el pastel", "Tardaron mucho", "Había una cucaracha") + pick(s, "", "!", " hoy", " otra vez", fmt.Sprint(" ", s.random.IntN(50)))
}

func (s *busyShop) row(number string) []string {
	return []string{
		number, s.date() + pick(s, " 08:15", " 17:30", ""), pick(s, "Roma", "roma", "Centro"), s.product(),
		fmt.Sprint(20 + s.random.IntN(300)), pick(s, s.phone(), s.phone(), ""), pick(s, "", "1", "4", "5"), s.comment(),
	}
}

func (s *busyShop) importSheet(absent importer.AbsentChoice) error {
	csv := busyHeader
	for _, row := range s.sheet {
		csv += strings.Join(row, ",") + "\n"
	}
	options := importer.Options{Source: s.source, Rows: shop.RowsAreLines, Amounts: shop.AmountPerLine, Absent: absent, ChunkRows: 7}
	_, err := importer.New(s.db).Import(s.Context(), importer.InMemory("pedidos.csv", []byte(csv)), options, importer.Run{})
	return err
}

// addRows adds orders of one line or two, and now and then a copy of a row.
func (s *busyShop) addRows() error {
	for range 8 {
		s.orders++
		row := s.row(fmt.Sprint("P-", s.orders))
		second := slices.Concat(row[:3], []string{"Bolillo", "5", "", "", s.comment()})
		s.sheet = append(s.sheet, pick(s, [][]string{row}, [][]string{row}, [][]string{row, second}, [][]string{row, slices.Clone(row)})...)
	}
	return s.importSheet(importer.KeepAbsent)
}

func (s *busyShop) editRows() error {
	for range 3 {
		row, column := pick(s, s.sheet...), pick(s, 1, 3, 4, 5, 6, 7, 7)
		row[column] = s.row("")[column]
	}
	return s.importSheet(importer.KeepAbsent)
}

// removeRows often takes the first, which is where most names first appear.
func (s *busyShop) removeRows() error {
	at := pick(s, 0, s.random.IntN(len(s.sheet)-1))
	s.sheet = slices.Delete(s.sheet, at, at+1)
	return s.importSheet(importer.RemoveAbsent)
}

// deliver sends few numbers, so that a delivery often changes an earlier one.
func (s *busyShop) deliver() error {
	row := shop.DeliveredRow{
		Values: shop.Values{Number: fmt.Sprint("W-", s.random.IntN(3)), Date: s.date(), Product: s.product(), Comment: s.comment()},
		Fields: []shop.Field{"id", "date", "product", "comment"},
	}
	must(s.db.Deliveries().Receive(s.Context(), shop.Delivery{Key: fmt.Sprint(s.random.Int()), Rows: []shop.DeliveredRow{row}}))
	_, err := importer.New(s.db).ImportDeliveries(s.Context())
	return err
}

func (s *busyShop) applyRules() error {
	_, err := s.labeler.ApplyRules(s.Context())
	return err
}

func (s *busyShop) askClaude() error {
	if err := s.labeler.Consent(s.Context(), labeler.Job{Scope: labeler.Scope{Limit: 4}}); err != nil {
		return err
	}
	_, err := s.labeler.Follow(s.Context(), labeler.FollowOptions{Poll: time.Microsecond})
	return err
}

func (s *busyShop) correct() error {
	comments := must(insights.New(s.db).Comments(s.Context(), insights.Filter{}, 0, 100)).Comments
	comments = append(comments, insights.Comment{Line: 1}) // an undo may have left none
	label := shop.Label{Topic: pick(s, shop.TopicService, shop.TopicDelivery), Tone: pick(s, shop.Positive, shop.Negative)}
	_, err := s.db.Corrections().Correct(s.Context(), shop.Correction{Line: pick(s, comments...).Line, Label: label, AllEqual: pick(s, true, false)})
	return err
}

// restoreCopy imports an order twice from another source, and says that the second is real.
func (s *busyShop) restoreCopy() error {
	s.orders++
	csv := busyHeader + strings.Repeat(strings.Join(s.row(fmt.Sprint("C-", s.orders)), ",")+"\n", 2)
	options := importer.Options{Source: "Caja", Rows: shop.RowsAreOrders, Absent: importer.KeepAbsent}
	imported := must(importer.New(s.db).Import(s.Context(), importer.InMemory("caja.csv", []byte(csv)), options, importer.Run{}))
	s.answers(s.engine) // so that the verdict is a change by itself
	return repeats.DecideCopy(s.Context(), s.db, imported.ID, 1, shop.IsReal)
}

// ruleCopy takes a line out of the figures without deleting it.
func (s *busyShop) ruleCopy() error {
	must(0, s.restoreCopy())
	s.answers(s.engine)
	restored := must(store.Column[int64](s.Context(), s.db.Reader(), "SELECT max(id) FROM lines WHERE restored"))
	return repeats.DecideRestored(s.Context(), s.db, restored[0], shop.IsCopy)
}

// addTopic puts it first, which gives every other topic a new code.
func (s *busyShop) addTopic() error {
	return s.db.Topics().Revise(s.Context(), func(p *shop.Prompt) error {
		p.Topics = slices.Insert(p.Topics, 0, shop.Topic{Key: "empaque", Name: "Empaque"})
		return nil
	})
}

func (s *busyShop) reorderTopics() error {
	return s.db.Topics().Revise(s.Context(), func(p *shop.Prompt) error {
		slices.Reverse(p.Topics)
		return nil
	})
}

func (s *busyShop) retireProblem() error {
	catalog := must(problems.Load(s.Context(), s.db.Reader()))
	problem := catalog[catalog.Index(pick(s, "frio", "espera"))]
	problem.Retired = !problem.Retired
	return problems.Save(s.Context(), s.db, problem)
}

func (s *busyShop) renameSource() (err error) {
	s.source, err = importer.New(s.db).RenameSource(s.Context(), s.source, strings.ToUpper(s.source))
	return err
}

func (s *busyShop) undo() error {
	_, err := s.db.Imports().Undo(s.Context(), must(s.db.Imports().Undoable(s.Context())))
	return err
}

func (s *busyShop) erase() error {
	_, err := keeping.Forget(s.Context(), s.db, keeping.Person{Phone: s.phone()})
	return err
}

func (s *busyShop) backUp() {
	var backup bytes.Buffer
	must(keeping.Backup(s.Context(), s.db, &backup))
	s.backup = backup.Bytes()
}

func (s *busyShop) restore() error {
	_, err := keeping.Restore(s.Context(), s.db, keeping.File{SectionReader: io.NewSectionReader(bytes.NewReader(s.backup), 0, int64(len(s.backup))), Name: "copia"})
	return err
}

func newBusyShop(s *scene, seed uint64) *busyShop {
	claudetest.Start(s)
	return &busyShop{scene: s, source: "Tienda", random: rand.New(rand.NewPCG(seed, 0)), labeler: labeler.New(s.db, &keychain.Keychain{})}
}
