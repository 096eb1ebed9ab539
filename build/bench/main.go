// Bench times whole imports beside sqlite3 and other readers of spreadsheets, and prints tables in Markdown.
//
// It needs sqlite3 and GNU time. Run it from the project's root, on an idle machine.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

const (
	twoYears    = 11_232
	twentyYears = 112_320
)

type bench struct {
	folder string // of everything that it makes
	tanda  string
	python string
	runs   int
	memory bool
}

func main() {
	log.SetFlags(0)
	var b bench
	flag.IntVar(&b.runs, "runs", 5, "how many times each case runs")
	flag.StringVar(&b.python, "python", "python3", "a Python that has polars, fastexcel and python-calamine")
	flag.BoolVar(&b.memory, "memory", false, "in place of imports, measure the peak memory of labelling and of exports")
	largest := flag.Int("largest", 1_000_000, "the rows of the largest file, or 0 for none")
	flag.Parse()
	if err := b.run(*largest); err != nil {
		log.Fatal(err)
	}
}

func (b bench) run(largest int) (err error) {
	if b.folder, err = os.MkdirTemp("", "tanda-bench-"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(b.folder) }()
	b.tanda = filepath.Join(b.folder, "tanda")
	if err := compile(b.tanda, "."); err != nil {
		return err
	}
	if b.memory {
		return b.compareMemory(largest)
	}

	for _, rows := range []int{twoYears, twentyYears, largest} {
		if rows == 0 {
			continue
		}
		if err := b.comparePeers(rows); err != nil {
			return err
		}
	}
	return b.compareChunks(twentyYears)
}

func compile(binary, source string) error {
	build := exec.Command("go", "build", "-o", binary, source)
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building %s: %w\n%s", source, err, output)
	}
	return nil
}
