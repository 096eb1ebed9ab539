package kills_test

import "slices"

// A kill between recording the test request and sending it leaves it in doubt, and the doctor then fails until she
// agrees to another. The bill shows whether the first had really never arrived.
func doctorScenes(f sheets) []scene {
	checkup := []string{"doctor", "--yes", "--poll", "1ms", "--json"}
	return []scene{{
		name: "doctor",
		set: func(s *shop) {
			s.do(importing(f.firstCSV)...)
			s.excuse = `"code":"uncertain_batch"`
		},
		work: checkup,
		finish: func(s *shop) {
			output := s.do(checkup...)
			if s.excuses(output) {
				output = s.do(slices.Concat(checkup, []string{"--again"})...)
			}
			if !decode[struct{ OK bool }](s, output).OK {
				s.fail("the checkup did not pass: %s", output)
			}
		},
	}}
}
