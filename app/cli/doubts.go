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
		printed = append(printed, printedDoubt{doubt.About, c.lang.Say(doubt.Message, doubt.Facts)})
	}
	return printed
}

// warnOf asks each doubt's question on standard error, with the flags that answer it.
func (c *console) warnOf(doubts []shop.Doubt) {
	for _, doubt := range doubts {
		c.note(c.lang.Say("doubt.warning", shop.Facts{"Question": c.lang.Say(doubt.Message, doubt.Facts)}))
		for _, option := range doubt.Options {
			c.note("  " + c.lang.Say("doubt_flag."+option, shop.Facts{"Field": doubt.About}))
		}
	}
}
