package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"tanda/backend/shop"
	"tanda/backend/store"
)

func checkCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:   "check",
		Short: "help.check.short",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			breaches, err := db.Check(ctx)
			if err != nil {
				return err
			}
			if len(breaches) == 0 {
				return c.print(map[string]bool{"ok": true}, c.lang.Say("check.passed", nil))
			}
			var broken []string
			for _, breach := range breaches {
				broken = append(broken, c.lang.Say("check.breach", shop.Facts{
					"Name": breach.Name, "What": c.lang.Say("check."+breach.Name, nil), "Offenders": breach.Offenders,
				}))
			}
			return shop.Fail(shop.CheckFailed, "check.failed", shop.Facts{"Broken": strings.Join(broken, "\n")})
		}),
	}
}
