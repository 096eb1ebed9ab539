package main

import (
	_ "embed"
	"fmt"
	"log"
	"os/exec"
	"strconv"

	"tanda/backend/importer"
)

//go:embed peers.py
var peersScript string

// comparePeers prints each time as a multiple of the floor: sqlite3 importing the same CSV, and doing nothing else.
func (b bench) comparePeers(rows int) error {
	for _, shuffled := range []bool{false, true} {
		files, err := b.writeSheets(rows, shuffled)
		if err != nil {
			return err
		}
		trials := []*trial{
			{name: "Floor: `sqlite3 .import`", command: []string{
				"sqlite3", "-bail", "floor.db", "CREATE TABLE orders (id TEXT PRIMARY KEY, a, b, c, d, e, f, g)",
				".import --csv --skip 1 " + strconv.Quote(files.csv) + " orders",
			}},
			{name: "Tanda, CSV", command: b.importing(files.csv)},
			{name: "Tanda, xlsx", command: b.importing(files.xlsx)},
		}
		ids := "shuffled"
		if !shuffled {
			ids = "in order"
			trials = append(trials, b.laterRuns("CSV", files.csv, rows)...)
			trials = append(trials, b.laterRuns("xlsx", files.xlsx, rows)...)
			trials = append(trials, b.installedPeers(files)...)
		}
		if err := b.measure(trials); err != nil {
			return err
		}
		fmt.Printf("\n| %d rows, ids %s | Seconds | × floor | µs a row | Peak MiB |\n|---|--:|--:|--:|--:|\n", rows, ids)
		for _, t := range trials {
			fmt.Printf("| %s | %.2f | %.1f | %.1f | %d |\n", t.name, t.median(), t.median()/trials[0].median(), t.median()*1e6/float64(rows), t.peakMiB)
		}
	}
	return nil
}

func (b bench) importing(file string, flags ...string) []string {
	return append([]string{b.tanda, "--data", "data", "--json", "import", file}, flags...)
}

func (b bench) laterRuns(format, file string, rows int) []*trial {
	const size = importer.DefaultChunkRows // given, since a long file would get larger chunks
	allButLast := b.importing(file, "--chunk-rows", strconv.Itoa(size), "--max-chunks", strconv.Itoa((rows-1)/size))
	return []*trial{
		{name: "Tanda, the same " + format + " again", before: b.importing(file), command: b.importing(file)},
		{name: "Tanda, resuming the " + format + " at its last chunk", before: allButLast, command: b.importing(file)},
	}
}

func (b bench) installedPeers(files sheets) (trials []*trial) {
	for _, peer := range []struct{ name, modules, reader, file string }{
		{"polars, CSV", "polars", "polars_csv", files.csv},
		{"polars with fastexcel, xlsx", "polars, fastexcel", "polars_xlsx", files.xlsx},
		{"python-calamine, xlsx", "python_calamine", "calamine", files.xlsx},
	} {
		if exec.Command(b.python, "-c", "import "+peer.modules).Run() != nil {
			log.Printf("left out, since %s cannot import %s: %s", b.python, peer.modules, peer.name)
			continue
		}
		trials = append(trials, &trial{name: peer.name, command: []string{b.python, "-c", peersScript, peer.reader, peer.file}})
	}
	return trials
}
