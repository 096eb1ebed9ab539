package kills_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"tanda/backend/store"
)

// scene is one kind of work to kill.
type scene struct {
	name      string
	set       func(*shop) // makes the data folder that each trial copies
	lead      []string    // runs first in each trial, for what the service must know too
	work      []string
	finish    func(*shop) // what is still to do once the work has run to its end
	atomic    bool        // it is done whole or not at all
	resumable bool
}

func scenes(f sheets) []scene {
	var (
		first, second         = importing(f.firstCSV), importing(f.secondCSV)
		firstBook, secondBook = importing(f.firstXLSX, "--rows", "lines"), importing(f.secondXLSX, "--rows", "lines")
		submit                = []string{"classify", "--yes"}
		forget                = []string{"forget", "--phone", leaverPhone, "--yes"}
		backup                = []string{"backup", f.backup("own")}
		restoreOwn            = []string{"restore", f.backup("own"), "--yes"}
	)
	return []scene{
		{name: "import csv", work: first, resumable: true},
		{name: "import xlsx", work: firstBook, resumable: true},
		{name: "corrected csv", set: after(first), work: second, resumable: true},
		{name: "corrected xlsx", set: after(firstBook), work: secondBook, resumable: true},
		{name: "resume", set: after(first, importing(f.secondCSV, "--max-chunks", "2")), work: []string{"resume"}},
		{name: "submit", set: after(first), work: submit, finish: collect},
		{name: "collect", set: after(first), lead: submit, work: submit, finish: settleDoubt},
		{
			name: "tick", set: after([]string{"watch", f.watched}, []string{"budget", "--auto-send=true"}),
			work: []string{"tick"}, finish: tickUntilIdle,
		},
		{name: "undo", set: after(firstBook, secondBook), work: []string{"undo", "--yes"}, atomic: true},
		{
			name: "forget", set: after(first, backup, restoreOwn, second), // the restore leaves a safety copy to sweep
			work: forget, atomic: true, finish: func(s *shop) { s.holdsNo(regexp.MustCompile(leaverComment)) },
		},
		{
			name: "restore", set: func(s *shop) { backUpAnother(s, second, f.backup("other")); s.do(first...) },
			work: []string{"restore", f.backup("other"), "--yes"}, atomic: true, finish: knowsHerCustomers,
		},
		{
			name: "restore over damage", set: func(s *shop) { backUpAnother(s, second, f.backup("rescue")); s.do(first...); damage(s) },
			work: []string{"restore", f.backup("rescue"), "--yes"}, atomic: true, finish: knowsHerCustomers,
		},
	}
}

func importing(file string, flags ...string) []string {
	return slices.Concat([]string{"import", file, "--chunk-rows", "20"}, flags)
}

func after(commands ...[]string) func(*shop) {
	return func(s *shop) {
		for _, command := range commands {
			s.do(command...)
		}
	}
}

func collect(s *shop) {
	s.do("classify", "--yes")
	settleDoubt(s)
}

// settleDoubt agrees to resend what a kill left in doubt. The bill shows whether it had really never arrived.
func settleDoubt(s *shop) {
	if s.status().Uncertain > 0 {
		s.do("classify", "--yes", "--resend-uncertain", "--wait", "--poll", "1ms")
	}
}

func tickUntilIdle(s *shop) {
	const patience = 6
	for range patience {
		if decode[struct{ State string }](s, s.do("tick")).State != "idle" {
			continue
		}
		if s.status().Uncertain == 0 {
			return
		}
		settleDoubt(s)
	}
	s.fail("still at work after %d ticks", patience)
}

// backUpAnother makes a backup with another key, so that restoring it must change the data and the key together.
func backUpAnother(s *shop, command []string, file string) {
	other := s.copy()
	defer other.close()
	other.do(command...)
	other.do("backup", file)
}

// knowsHerCustomers shows that the key is the one that made the pseudonyms.
func knowsHerCustomers(s *shop) {
	trial := s.copy()
	defer trial.close()
	if decode[struct{ Orders int }](s, trial.do("forget", "--phone", leaverPhone, "--yes")).Orders == 0 {
		s.fail("a customer's phone no longer leads to her orders")
	}
}

func damage(s *shop) {
	s.must(os.WriteFile(filepath.Join(s.data(), store.DatabaseFile), []byte("not a database, and long enough to be read as one"), 0o600))
}
