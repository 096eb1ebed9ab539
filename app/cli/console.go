package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tanda/backend/keeping"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

// console is what every command shares: the streams and the global flags.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	folder string
	json   bool
	lang   words.Language
}

func (c *console) dataFolder() (string, error) {
	if c.folder != "" {
		return c.folder, nil
	}
	return store.DefaultFolder()
}

// withData makes a command's RunE of work that needs the open data folder.
func (c *console) withData(work func(ctx context.Context, db *store.DB, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		folder, err := c.dataFolder()
		if err != nil {
			return err
		}
		db, err := keeping.Open(cmd.Context(), folder)
		if err != nil {
			return err
		}
		return errors.Join(db.ExplainRead(work(cmd.Context(), db, args)), db.Close())
	}
}

// withLabeler makes a command's RunE of work with Claude.
func (c *console) withLabeler(work func(context.Context, *labeler.Labeler) error) func(*cobra.Command, []string) error {
	return c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
		return work(ctx, labeler.New(db, &keychain.Keychain{}))
	})
}

// print gives a command's result: the object with --json, and otherwise the lines for people.
func (c *console) print(object any, lines ...string) error {
	if c.json {
		return jsonLines(c.stdout).Encode(object)
	}
	_, err := fmt.Fprintln(c.stdout, printable(strings.Join(lines, "\n")))
	return err
}

// note tells of progress, apart from the result.
func (c *console) note(line string) {
	fmt.Fprintln(c.stderr, printable(line))
}

// hints name the flag or command that resolves a failure. Its own message cannot, since the window shows it too.
var hints = map[string]string{
	"columns.ambiguous_dates":   "hint.date_order",
	"columns.ambiguous_amounts": "hint.decimal_mark",
	"columns.none_known":        "hint.map",
	"import.ids_reused":         "hint.ids",
	"claude.no_key":             "hint.key",
	"backup.unsound":            "hint.check",
	"store.damaged":             "hint.damaged",
	"store.lost":                "hint.damaged",
}

// resultFailure is a failure that comes with a result. With --json both go in the one object.
type resultFailure struct {
	error
	fields map[string]any
}

func (r resultFailure) Unwrap() error { return r.error }

func (c *console) fail(err error) {
	message := c.lang.Explain(err)
	if coded, ok := errors.AsType[*shop.Error](err); ok && hints[coded.Message] != "" {
		message += " " + c.lang.Say(hints[coded.Message], nil)
	}
	if !c.json {
		c.note(message)
		return
	}
	object := map[string]any{"error": map[string]any{"code": shop.CodeOf(err), "message": message}}
	if result, ok := errors.AsType[resultFailure](err); ok {
		maps.Copy(object, result.fields)
	}
	_ = c.print(object)
}

// confirm asks a question at the terminal. With no terminal, the answer is no.
func (c *console) confirm(question string) bool {
	if !isTerminal(c.stdin) {
		return false
	}
	fmt.Fprint(c.stderr, printable(c.lang.Say("cli.confirm", shop.Facts{"Question": question})))
	answer, _ := bufio.NewReader(c.stdin).ReadString('\n')
	return slices.Contains([]string{"s", "si", "sí", "y", "yes"}, strings.ToLower(strings.TrimSpace(answer)))
}

func jsonLines(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}
