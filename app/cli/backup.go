package cli

import (
	"context"
	"io"
	"time"

	"github.com/spf13/cobra"

	"tanda/backend/keeping"
	"tanda/backend/outfile"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func backupCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "help.backup.short",
		Args:  cobra.ExactArgs(1),
		RunE: c.withData(func(ctx context.Context, db *store.DB, args []string) error {
			saved := struct {
				File string `json:"file"`
				keeping.Contents
			}{File: args[0]}
			err := outfile.Write(saved.File, db.Folder(), func(w io.Writer) (err error) {
				saved.Contents, err = keeping.Backup(ctx, db, w)
				return err
			})
			if err != nil {
				return err
			}
			keeping.RecordBackup(ctx, db, saved.Contents)
			return c.print(saved, c.lang.Say("backup.saved", shop.Facts{"File": saved.File})+" "+c.holds(saved.Contents),
				c.lang.Say("backup.private", nil))
		}),
	}
}

func restoreCommand(c *console) *cobra.Command {
	var yes, startOver bool
	command := &cobra.Command{
		Use:   "restore {FILE | --start-over}",
		Short: "help.restore.short",
		Args: func(cmd *cobra.Command, args []string) error {
			if startOver {
				return cobra.ExactArgs(0)(cmd, args)
			}
			return cobra.ExactArgs(1)(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			folder, err := c.dataFolder()
			if err != nil {
				return err
			}
			if startOver {
				return c.startOver(cmd.Context(), folder, yes)
			}
			file, release, err := keeping.OpenFile(args[0])
			if err != nil {
				return err
			}
			defer release()
			if !yes {
				if err := c.askToRestore(cmd.Context(), folder, file); err != nil {
					return err
				}
			}
			restored, err := keeping.RestoreFolder(cmd.Context(), folder, file)
			if err != nil {
				return err
			}
			done := c.lang.Say("backup.restored", nil) + " " + c.holds(restored.Contents)
			return c.print(restored, append([]string{done}, restored.Notes(c.lang)...)...)
		},
	}
	command.Flags().BoolVar(&yes, "yes", false, "help.restore.yes")
	command.Flags().BoolVar(&startOver, "start-over", false, "help.restore.start_over")
	return command
}

func (c *console) startOver(ctx context.Context, folder string, yes bool) error {
	if !yes {
		if err := keeping.RequireDamage(ctx, folder); err != nil {
			return err
		}
		if !c.confirm(c.lang.Say("start_over.ask", nil)) {
			return shop.Fail(shop.ConsentNeeded, "start_over.consent_needed", nil)
		}
	}
	started, err := keeping.StartOver(ctx, folder)
	if err != nil {
		return err
	}
	return c.print(started, append([]string{c.lang.Say("start_over.done", nil)}, started.Notes(c.lang)...)...)
}

func (c *console) askToRestore(ctx context.Context, folder string, file keeping.File) error {
	contents, err := keeping.Inspect(ctx, folder, file)
	if err != nil {
		return err
	}
	holds := c.holds(contents)
	if contents.MadeAt != nil {
		holds = c.lang.Say("backup.made", shop.Facts{"Date": contents.MadeAt.Local().Format(time.DateOnly)}) + " " + holds
	}
	facts := shop.Facts{"Holds": holds}
	if !c.confirm(c.lang.Say("backup.ask", facts)) {
		return shop.Fail(shop.ConsentNeeded, "backup.consent_needed", facts)
	}
	return nil
}

func (c *console) holds(contents keeping.Contents) string {
	return c.lang.Say("backup.holds", c.countFacts(shop.CustomerCounts{Orders: contents.Orders, Comments: contents.Comments}))
}
