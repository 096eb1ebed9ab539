package kills_test

import (
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"tanda/backend/store"
)

// state is what the owner can see of her data and her bill.
type state struct {
	Failure string // of tanda check
	Figures
	Queue  queue
	Lines  string
	Billed []string
}

// Figures is what tanda status prints.
type Figures struct {
	Orders, Comments, Alerts    int
	Queued, Labelled, Uncertain int
	TotalCents                  int64   `json:"total_cents"`
	Unfinished                  int     `json:"unfinished_imports"`
	InFlight                    int     `json:"in_flight"`
	SpentUSD                    float64 `json:"spent_usd"`
}

func (s *shop) status() Figures {
	figures := decode[Figures](s, s.do("status"))
	figures.SpentUSD = math.Round(figures.SpentUSD*1e9) / 1e9 // other batches add up in another order
	return figures
}

// dataPath is a trial's own folder in a message, where its long numbers may be redacted.
var dataPath = regexp.MustCompile(`\S+[/\\]data\b`)

func (s *shop) inspect() state {
	if output, err := s.command("check").CombinedOutput(); err != nil {
		return state{Failure: err.Error() + ": " + dataPath.ReplaceAllString(string(output), "data")}
	}
	lines, err := s.command("export", "--format", "jsonl").Output()
	s.must(err)
	return state{Figures: s.status(), Queue: s.queue(), Lines: numberCustomers(string(lines)), Billed: s.billedOnce()}
}

// inspectCopy is inspect, leaving the files as they are.
func (s *shop) inspectCopy() state {
	twin := s.copy()
	defer twin.close()
	seen := twin.inspect()
	seen.Billed = s.billedOnce()
	twin.safetyCopiesAreWhole()
	return seen
}

var pseudonym = regexp.MustCompile(`"customer":"\w+"`)

// numberCustomers makes exports comparable, though each data folder draws its own key.
func numberCustomers(lines string) string {
	numbers := map[string]int{}
	return pseudonym.ReplaceAllStringFunc(lines, func(customer string) string {
		if numbers[customer] == 0 {
			numbers[customer] = len(numbers) + 1
		}
		return `"customer":` + strconv.Itoa(numbers[customer])
	})
}

func (s *shop) billedOnce() []string {
	bill := s.service.Bill()
	for text, times := range bill {
		if times != 1 {
			s.fail("%q was billed %d times", text, times)
		}
	}
	return slices.Sorted(maps.Keys(bill))
}

// safetyCopiesAreWhole looks for the key, which is the last thing that a copy is given.
func (s *shop) safetyCopiesAreWhole() {
	copies, err := filepath.Glob(filepath.Join(s.data(), "copies", "before-restore-*"))
	s.must(err)
	for _, path := range copies {
		if filepath.Ext(path) == ".db" && store.CarriedKey(s.t.Context(), path) == "" {
			s.fail("%s passes for a safety copy, and cannot be restored", filepath.Base(path))
		}
	}
}

// leavesNoTrace looks for phones on the disk and in what the service was sent.
func (s *shop) leavesNoTrace() {
	s.holdsNo(anyPhone)
	if phone := anyPhone.FindString(s.service.Received()); phone != "" {
		s.fail("%q was sent", phone)
	}
}

// holdsNo reads every byte of the data folder and the temporary files.
func (s *shop) holdsNo(secret *regexp.Regexp) {
	s.must(filepath.WalkDir(s.home, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		if found := secret.Find(content); found != nil {
			s.fail("%s holds %q", path, found)
		}
		return err
	}))
}
