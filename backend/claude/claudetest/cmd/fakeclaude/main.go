// Fakeclaude runs the fake service for tests in other languages, until it is interrupted.
//
// It prints its URL on one line. It accepts the key "claudetest-key", and GET /bill gives the times that each text
// was paid for, as a JSON object. POST /resume lets the calls go on that a fault holds.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"tanda/backend/claude/claudetest"
)

func main() {
	fake := claudetest.New()
	defer fake.Close()
	runTime := flag.Duration("run", time.Second, "how long a batch takes")
	flag.Func("fail", "CALL=FAULT to strike once, such as create=lost_beside_stranger (repeatable)", func(value string) error {
		call, fault, _ := strings.Cut(value, "=")
		fake.Fail(claudetest.Call(call), claudetest.Fault(fault))
		return nil
	})
	flag.Func("end", "TEXT=ENDING of that text's next request, such as Mmm=refusal (repeatable)", func(value string) error {
		text, ending, _ := strings.Cut(value, "=")
		fake.End(text, ending)
		return nil
	})
	flag.Func("retire", "MODEL whose requests all end in an error", func(model string) error {
		fake.Retire(model)
		return nil
	})
	outputTokens := flag.Int("output-tokens", claudetest.OutputTokens, "the length of every answer")
	flag.Parse()
	fake.Use(claudetest.InputTokens, *outputTokens)
	fake.RunFor(*runTime)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	fmt.Println(fake.URL)
	<-ctx.Done()
}
