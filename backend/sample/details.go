package sample

import (
	"math/rand/v2"
	"time"

	"tanda/backend/shop"
)

// detailTables is what data/details.toml says.
type detailTables struct {
	WeekdayHours []float64 `toml:"weekday_hours"`
	WeekendHours []float64 `toml:"weekend_hours"`
	Branches     []branch
	Stars        map[string][]float64
	Rush         kind
}

type branch struct {
	Name, Weak string
	Weight     float64
}

// detailer adds to an order what Bakery.Detailed promises. Its random numbers are its own,
// so that the sales and comments are those of the plain sheet.
type detailer struct {
	generator
	clientele *clientele
}

func newDetailer(g generator, b Bakery) detailer {
	const monthsOfRival = 7
	g.random = rand.New(rand.NewPCG(b.Seed, 1))
	return detailer{g, &clientele{random: g.random, branches: g.Details.Branches, rivalOpens: b.end().AddDate(0, -monthsOfRival, 0)}}
}

// detail is given the share of the day's orders that came before this one.
func (d detailer) detail(order Order, s sale, progress float64) Order {
	const rushComplaintShare = 0.55
	order.At = d.timeOf(s.day.date, progress)
	if rush := &d.Details.Rush; order.Comment == "" && inRush(order.At) && d.random.Float64() < rushComplaintShare {
		order.Comment, order.Topic, order.Tone = d.comment(rush, s), rush.Topic, rush.Tone
	}
	var usual *branch
	if order.Phone != "" {
		buyer := d.clientele.serve(order.At, order.complains())
		order.Phone, usual = order.Phone[:len(order.Phone)-len(buyer.line)]+buyer.line, buyer.branch
	}
	order.Branch, order.Stars = d.branchOf(order, usual), d.starsOf(order)
	return order
}

func (o Order) complains() bool { return o.Tone == string(shop.Negative) }

func inRush(at time.Time) bool {
	return at.Weekday() == time.Saturday && at.Hour() >= 11 && at.Hour() < 14
}

// timeOf is when that share of the day's orders has been taken.
func (d detailer) timeOf(date time.Time, progress float64) time.Time {
	hours := d.Details.WeekdayHours
	if date.Weekday() == time.Saturday || date.Weekday() == time.Sunday {
		hours = d.Details.WeekendHours
	}
	hour, within := locate(hours, progress)
	return date.Add(opens + time.Duration((float64(hour)+within)*float64(time.Hour)).Truncate(time.Minute))
}

func (d detailer) branchOf(order Order, usual *branch) string {
	const loyalty, blame = 8, 6
	return draw(d.random, d.Details.Branches, func(b *branch) float64 {
		weight := b.Weight
		if b == usual {
			weight *= loyalty
		}
		if order.complains() && order.Topic == b.Weak {
			weight *= blame
		}
		return weight
	}).Name
}

func (d detailer) starsOf(order Order) int {
	const silentShare, opinionShare, backwardsShare = 0.12, 0.45, 0.004
	ratedShare := opinionShare
	if order.Comment == "" {
		ratedShare = silentShare
	}
	if order.Topic == shop.TopicOther || d.random.Float64() >= ratedShare {
		return 0
	}
	below, _ := locate(d.Details.Stars[order.Tone], d.random.Float64())
	if d.random.Float64() < backwardsShare { // she took one star for the best
		return 5 - below
	}
	return 1 + below
}

// locate lays the weights end to end. It finds the one at that share of their length, and how far into it.
func locate(weights []float64, share float64) (index int, within float64) {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	left := share * total
	for index < len(weights)-1 && left >= weights[index] {
		left -= weights[index]
		index++
	}
	return index, left / weights[index]
}
