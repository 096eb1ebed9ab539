package main

import (
	"fmt"
	"strconv"
)

// compareChunks prints the curve that the default chunk is chosen from. A failure loses at most the chunk in hand.
func (b bench) compareChunks(rows int) error {
	files, err := b.writeSheets(rows, false)
	if err != nil {
		return err
	}
	sizes := []int{10, 50, 200, 1000, 2000, 5000, 20_000}
	var trials []*trial
	for _, size := range sizes {
		trials = append(trials, &trial{name: strconv.Itoa(size), command: b.importing(files.csv, "--chunk-rows", strconv.Itoa(size))})
	}
	if err := b.measure(trials); err != nil {
		return err
	}
	fmt.Printf("\n| Rows a chunk, of %d | Seconds | Peak MiB | Lost to one failure |\n|--:|--:|--:|--:|\n", rows)
	for i, t := range trials {
		share := float64(sizes[i]) / float64(rows)
		fmt.Printf("| %s | %.2f | %d | %.2f%% of the rows, %.1f ms |\n", t.name, t.median(), t.peakMiB, 100*share, 1000*share*t.median())
	}
	return nil
}
