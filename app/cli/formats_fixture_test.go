package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"tanda/backend/claude/claudetest"
)

const january = `Pedido,Fecha,Canal,Producto,Total,Teléfono,Comentario
A1,2026-01-13 09:15,Mostrador,Concha,20,55 0000 0001,Muy rica
A2,2026-01-14 10:30,WhatsApp,Rosca,350.50,55 0000 0002,Llegó tarde
A2,2026-01-14 10:31,WhatsApp,Rosca,350.50,55 0000 0002,Llegó tarde
A3,2026-01-15 11:00,Mostrador,Bolillo,4,55 0000 0003,Estaba duro
A4,ayer,Mostrador,Oreja,18,,
A5,2026-01-16 12:00,Mostrador,Dona,15,55 0000 0004,"Un poco cara, llámenme al 55 0000 0004"
`

const february = `Pedido,Fecha,Canal,Producto,Total,Teléfono,Comentario
A1,2026-01-13 09:15,Mostrador,Concha,25,55 0000 0001,Muy rica
A6,2026-02-13 09:00,Mostrador,Tamal,30,55 0000 0001,Deberían abrir los domingos
A3,2026-01-15 11:00,Mostrador,Bolillo,4,55 0000 0003,Estaba duro
A7,2026-02-14 17:45,WhatsApp,Pastel,420,55 0000 0002,Gracias por la atención
`

// writeFixture keeps a data folder with a little of everything in it, its backup, and what the commands then print.
func writeFixture(t *testing.T, fixture string) {
	claudetest.Start(t)
	fixture, err := filepath.Abs(fixture)
	must(t, err)
	t.Chdir(t.TempDir())
	t.Setenv("TANDA_DATA", "data")
	must(t, os.WriteFile("enero.csv", []byte(january), 0o600))
	must(t, os.WriteFile("febrero.csv", []byte(february), 0o600))
	for _, command := range []string{
		"import enero.csv", "classify --local", "budget --monthly-usd 5", "classify --yes --wait --poll 1ms",
		"label --order A2 --topic atencion --tone neutro", "forget --phone 5500000003 --yes",
		"fixes add --problem entrega_tarde --date 2026-01-20 --note Moto",
		"import febrero.csv --chunk-rows 2 --max-chunks 1", "classify --yes", "backup backup.tanda",
	} {
		printed(t, command)
	}
	locks, _ := filepath.Glob("data/*.lock")
	for _, lock := range locks {
		must(t, os.Remove(lock))
	}
	must(t, os.CopyFS(fixture, os.DirFS("."))) // it overwrites nothing

	const export = "export --json=false" // its lines are JSON already
	var transcript []exchange
	for _, command := range []string{
		"check", "status", "duplicates", export, "import febrero.csv", export, "undo --yes", export, "import enero.csv", "check",
	} {
		transcript = append(transcript, exchange{command, printed(t, command)})
	}
	text, err := json.MarshalIndent(transcript, "", " ")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(fixture, "transcript.json"), append(text, '\n'), 0o600))
}
