package cli

import "tanda/backend/shop"

// printedDoubt is a doubt as a receipt has it.
type printedDoubt struct {
	About   shop.Subject `json:"about"`
	Message string       `json:"message"`
}

func (c *console) printedDoubts(doubts []shop.Doubt) []printedDoubt {
	printed := []printedDoubt{}
	for _, doubt := range doubts {
		printed = append(printed, printedDoubt{doubt.About, c.ask(doubt)})
	}
	return printed
}

// ask words a doubt. Of one from an earlier run only the subject is known.
func (c *console) ask(doubt shop.Doubt) string {
	if doubt.Message == "" {
		return c.lang.Say("doubt.earlier", shop.Facts{"About": doubt.About})
	}
	return c.lang.Say(doubt.Message, doubt.Facts)
}

// warnOf asks each doubt's question on standard error, with the flags that answer it.
func (c *console) warnOf(doubts []shop.Doubt) {
	for _, doubt := range doubts {
		c.note(c.lang.Say("doubt.warning", shop.Facts{"Question": c.ask(doubt)}))
		for _, option := range doubt.Options {
			c.note("  " + c.lang.Say("doubt_flag."+option, shop.Facts{"Field": doubt.About}))
		}
	}
}
