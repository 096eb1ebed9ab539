package cli

import (
	"context"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"tanda/backend/runner"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func syncCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:   "sync",
		Short: "help.sync.short",
		Long:  "help.sync.long",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			connections, err := runner.ForCommand(db).Sync(ctx)
			if err != nil {
				return err
			}
			if err := c.announce(context.WithoutCancel(ctx), db); err != nil {
				c.note(c.lang.Explain(err)) // the rows are stored, and the next run catches up
			}
			return c.printConnections(connections)
		}),
	}
}

func connectionsCommand(c *console) *cobra.Command {
	list := func(ctx context.Context, db *store.DB, _ []string) error {
		connections, err := runner.Connections(ctx, db)
		if err != nil {
			return err
		}
		return c.printConnections(connections)
	}
	command := &cobra.Command{Use: "connections", Short: "help.connections.short", Args: cobra.NoArgs, RunE: c.withData(list)}
	command.AddCommand(&cobra.Command{
		Use:   "every ID MINUTES",
		Short: "help.connections_every.short",
		Args:  cobra.ExactArgs(2),
		RunE: c.withData(func(ctx context.Context, db *store.DB, args []string) error {
			minutes, _ := strconv.Atoi(args[1]) // what is no number is no interval either
			if err := runner.SetInterval(ctx, db, connectionID(args[0]), minutes); err != nil {
				return err
			}
			return list(ctx, db, nil)
		}),
	})
	return command
}

func disconnectCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:   "disconnect ID",
		Short: "help.disconnect.short",
		Args:  cobra.ExactArgs(1),
		RunE: c.withData(func(ctx context.Context, db *store.DB, args []string) error {
			sheet, err := db.Connections().Get(ctx, connectionID(args[0]))
			if err != nil {
				return err
			}
			if err := runner.Disconnect(ctx, db, sheet.ID); err != nil {
				return err
			}
			return c.print(map[string]any{"disconnected": sheet.ID}, c.lang.Say("connection.disconnected", shop.Facts{"File": sheet.Name}))
		}),
	}
}

// connectionID gives 0, which no connection has, for what is no number. The text is never echoed, since it may be a link.
func connectionID(text string) int64 {
	id, _ := strconv.ParseInt(text, 10, 64)
	return id
}

// printedConnection adds why a sheet is held or failed.
type printedConnection struct {
	shop.Connection
	Code    shop.Code `json:"code,omitempty"`
	Message string    `json:"message,omitempty"`
}

func (c *console) printConnections(connections []shop.Connection) error {
	printed := make([]printedConnection, len(connections))
	var lines []string
	for i, sheet := range connections {
		printed[i].Connection = sheet
		lines = append(lines, c.lang.Say("connection.line", shop.Facts{
			"ID": sheet.ID, "File": sheet.Name, "State": c.lang.Say("connection."+string(sheet.State), nil), "Minutes": sheet.EveryMinutes,
		}))
		if sheet.SyncedAt != nil {
			lines = append(lines, "   "+c.lang.Say("connection.synced", shop.Facts{"At": sheet.SyncedAt.Local().Format(time.DateTime)}))
		}
		if sheet.Why != nil {
			printed[i].Code, printed[i].Message = sheet.Why.Code, c.lang.Explain(sheet.Why)
			lines = append(lines, "   "+printed[i].Message)
		}
		if sheet.State == shop.SyncHeld && printed[i].Code != shop.UnfinishedImport {
			lines = append(lines, "   "+c.lang.Say("connection.held_hint", nil))
		}
	}
	if len(lines) == 0 {
		lines = []string{c.lang.Say("connection.none", nil)}
	}
	return c.print(map[string]any{"connections": printed}, lines...)
}
