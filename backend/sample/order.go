package sample

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"tanda/backend/shop"
)

// phoneLines is how many numbers the range 55 0000 xxxx holds.
const phoneLines = 10_000

// generator draws one order after another.
type generator struct {
	*tables
	random    *rand.Rand
	customers int
	long      bool // see Bakery.LongComments
}

// sale is what a comment can speak of.
type sale struct {
	day      day
	channel  *channel
	product  *product
	quantity int
	line     string // the last four digits of the customer's phone
}

func (g generator) order(s sale, ownComment bool, row int) Order {
	const commentedShare = 0.6
	order := s.order()
	if g.random.Float64() >= s.channel.Anonymous {
		order.Phone = g.phone(s)
	}
	if ownComment || g.random.Float64() < commentedShare {
		k := draw(g.random, g.Kinds, s.weightOf)
		order.Comment, order.Topic, order.Tone = g.comment(k, s), k.Topic, k.Tone
	}
	if ownComment {
		order.Comment += " (clave " + pickupCode(row) + ")"
	}
	return order
}

func (g generator) urgentOrder(s sale) Order {
	s.quantity = 1
	order := s.order()
	order.Phone, order.Comment = g.phone(s), g.fill(g.Long.Urgent, s)
	order.Topic, order.Tone = shop.TopicHygiene, string(shop.Negative)
	return order
}

// order is the sale as a row, with no phone or comment yet.
func (s sale) order() Order {
	halfPesos := int64(math.Round(s.product.Pesos * s.day.prices * 2))
	return Order{Channel: s.channel.Name, Product: s.product.Name, Quantity: s.quantity, TotalCents: halfPesos * 50 * int64(s.quantity)}
}

func (g generator) sale(today day) sale {
	s := sale{day: today}
	s.channel = draw(g.random, g.Channels, func(c *channel) float64 { return c.Weight })
	s.product = draw(g.random, g.Products, func(p *product) float64 {
		if p.From != "" && (today.monthDay < p.From || today.monthDay > p.To) {
			return 0
		}
		return p.Weight
	})
	s.quantity = 1 + g.favouringLow(s.product.Most)
	s.line = phoneLine(g.favouringLow(g.customers) + 1)
	return s
}

func phoneLine(customer int) string {
	const scatter = 7919 // a prime, so that customers get different lines
	return fmt.Sprintf("%04d", customer*scatter%phoneLines)
}

// favouringLow draws a number below n. It makes small orders common, and the first customers regulars.
func (g generator) favouringLow(n int) int {
	u := g.random.Float64()
	return int(float64(n) * u * (0.15 + 0.85*u))
}

func (g generator) phone(s sale) string {
	return strings.Replace(pick(g.random, g.Spellings), "####", s.line, 1)
}

// pickupCode writes a row's number in consonants, which spell no word and survive redaction.
func pickupCode(row int) string {
	const letters = "BCDFGHJKLMNPQRSTVWXZ"
	var code []byte
	for ; row > 0 || len(code) < 4; row /= len(letters) {
		code = append(code, letters[row%len(letters)])
	}
	return string(code)
}
