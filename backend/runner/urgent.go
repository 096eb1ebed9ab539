package runner

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"tanda/backend/insights"
	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// urgentExamined is the state of the data when the urgent alerts were last brought up to date.
var urgentExamined = store.Setting[store.Revisions]{Name: "urgent_examined"}

// urgentJoinsFor is how long an unseen alert takes in new comments, so that several files of history raise one.
// After that a new comment has its own, or an alert that she never dismissed would silence all later ones.
const urgentJoinsFor = 24 * time.Hour

// UpdateUrgentAlerts raises an alert for the recent urgent comments that none covers yet, and resolves those
// whose comments are gone or corrected. It reads no comment unless orders or labels have changed.
func UpdateUrgentAlerts(ctx context.Context, db *store.DB, engine *insights.Engine) error {
	revisions, err := store.ReadRevisions(ctx, db.Reader())
	if err != nil {
		return err
	}
	examined, err := urgentExamined.Get(ctx, db)
	if err != nil || examined == revisions {
		return err
	}
	if running, err := db.ImportRunning(ctx, db.Reader()); running || err != nil {
		return err
	}
	all, recent, err := urgentComments(ctx, db, engine)
	if err != nil {
		return err
	}
	stored, err := db.Alerts().All(ctx)
	if err != nil {
		return err
	}
	if err := setAlerts(ctx, db, string(shop.AlertUrgent), urgentAlerts(stored, all, recent, db.Now())...); err != nil {
		return err
	}
	return urgentExamined.Set(ctx, db, revisions)
}

// urgentComment is what an alert remembers of a comment. It leaves out the problem, which relabelling
// may change, and the line, whose id can be used again after an undo.
type urgentComment struct {
	date string
	text int64
}

func (c urgentComment) String() string { return fmt.Sprintf("%s#%d", c.date, c.text) }

// urgentComments returns the problem of every comment that names an urgent one, and which of them are recent.
func urgentComments(ctx context.Context, db *store.DB, engine *insights.Engine) (all map[urgentComment]string, recent []urgentComment, _ error) {
	catalog, err := problems.Load(ctx, db.Reader())
	if err != nil {
		return nil, nil, err
	}
	var keys []string // with those merged into an urgent problem
	for _, problem := range catalog {
		if resolved, _ := catalog.Resolve(problem.Key); resolved.Urgent {
			keys = append(keys, problem.Key)
		}
	}
	if !engine.IsLoaded() { // asking first spares most ticks from loading every line
		if named, err := store.AnyMentionNames(ctx, db.Reader(), keys); !named || err != nil {
			return nil, nil, err
		}
	}
	all = map[urgentComment]string{}
	for _, problem := range catalog {
		if !problem.Urgent || !problem.InUse() {
			continue
		}
		page, err := engine.Comments(ctx, insights.Filter{Problem: problem.Key}, 0, math.MaxInt)
		if err != nil {
			return nil, nil, err
		}
		for _, comment := range page.Comments {
			all[urgentComment{comment.Date, comment.TextID}] = problem.Key
		}
	}
	found, err := engine.RecentUrgent(ctx)
	for _, comment := range found {
		recent = append(recent, urgentComment{comment.Date, comment.TextID})
	}
	return all, recent, err
}

// urgentAlerts returns the alerts that should stand, given those stored. Growing old closes none.
func urgentAlerts(stored []shop.Alert, all map[urgentComment]string, recent []urgentComment, now time.Time) (alerts []shop.Alert) {
	alertOf, joinable := map[string]string{}, "" // keys of alerts
	for _, alert := range stored {
		if alert.Kind != shop.AlertUrgent || alert.State == shop.AlertResolved {
			continue
		}
		key := strings.TrimPrefix(alert.Key, string(shop.AlertUrgent)+":")
		comments, _ := alert.Facts["Comments"].(string)
		for comment := range strings.FieldsSeq(comments) {
			alertOf[comment] = key
		}
		if alert.State == shop.AlertOpen && now.Sub(alert.RaisedAt) < urgentJoinsFor {
			joinable = key
		}
	}
	if joinable == "" {
		joinable = strconv.Itoa(len(stored)) // new, and the same in every process that sees these alerts
	}
	for _, comment := range recent {
		if _, covered := alertOf[comment.String()]; !covered {
			alertOf[comment.String()] = joinable
		}
	}
	byAlert := map[string][]urgentComment{}
	for comment := range all {
		if key, covered := alertOf[comment.String()]; covered {
			byAlert[key] = append(byAlert[key], comment)
		}
	}
	for key, comments := range byAlert {
		alerts = append(alerts, urgentAlert(key, comments, all))
	}
	return alerts
}

// urgentAlert speaks of the newest comment, and counts the others. It holds no words of theirs.
func urgentAlert(key string, comments []urgentComment, problemOf map[urgentComment]string) shop.Alert {
	slices.SortFunc(comments, func(a, b urgentComment) int { return cmp.Or(cmp.Compare(b.date, a.date), cmp.Compare(b.text, a.text)) })
	names := make([]string, len(comments))
	for i, comment := range comments {
		names[i] = comment.String()
	}
	newest := comments[0]
	return shop.Alert{Key: key, Kind: shop.AlertUrgent, Message: "urgent." + problemOf[newest], Facts: shop.Facts{
		"Problem": problemOf[newest], "Date": newest.date, "Count": len(comments), "Comments": strings.Join(names, " "),
	}}
}
