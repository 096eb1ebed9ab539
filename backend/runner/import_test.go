package runner

import (
	"context"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

const countRuleLabels = "SELECT count(*) FROM rule_labels"

// runImport imports a file with three comments and a repeated row.
func (s *scene) runImport(r *ImportRunner) {
	s.t.Helper()
	file := importer.InMemory("a.csv", []byte("Pedido,Producto,Total,Comentario\n1,Pan,20,Rico\n1,Pan,20,Rico\n2,Pan,20,Caro\n3,Pan,20,Frío\n"))
	result, err := r.Run(s.t.Context(), func(ctx context.Context) (shop.Import, error) {
		return importer.New(s.db).Import(ctx, file, importer.Options{}, importer.Run{})
	})
	s.must(err)
	s.must(result.FollowUpErr)
}

func TestATicksImportGetsProvisionalLabels(t *testing.T) {
	s := newScene(t)
	s.save("a.csv", orders(1, 3, 10), time.Hour)
	s.tick(Worked)
	s.want(countRuleLabels, "3")
}

func TestAnImportThatATickFinishesGetsProvisionalLabels(t *testing.T) {
	s := newScene(t)
	s.begin(s.elsewhere(orders(1, 4, 10)))
	s.tick(Worked)
	s.want(countRuleLabels, "4")
}

func TestTheWindowsImportGetsAlertsAndProvisionalLabels(t *testing.T) {
	s := newScene(t)
	s.runImport(ForWindow(s.db, s.labeler()))
	s.want("SELECT kind FROM alerts", "repeats")
	s.want(countRuleLabels, "3")
}

func TestACommandsImportGetsAlertsButNoLabels(t *testing.T) {
	s := newScene(t)
	s.runImport(ForCommand(s.db))
	s.want("SELECT kind FROM alerts", "repeats")
	s.tick(Idle)
	s.want(countRuleLabels, "0")
}
