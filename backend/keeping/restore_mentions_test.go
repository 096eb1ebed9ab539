package keeping_test

import (
	"slices"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/keeping"
	"tanda/backend/labeler"
	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// newShopWithoutWifi has three comments for which Claude will propose one problem. The first is hers.
func newShopWithoutWifi(t *testing.T) erasing {
	t.Helper()
	claudetest.Start(t)
	s := newErasing(t)
	s.importRows(withPhones,
		"A1,2026-03-13,Concha,20,5500000012,sin wifi",
		"A2,2026-03-14,Rol,30,5500000013,muy caro pero hay mal wifi",
		"A3,2026-03-15,Telera,6,5500000014,wifi caído")
	return s
}

func (s erasing) wantColumn(query string, want ...string) {
	s.t.Helper()
	got, err := store.Column[string](s.t.Context(), s.db.Reader(), query)
	s.must(err)
	if !slices.Equal(got, want) {
		s.t.Errorf("%s: got %q, want %q", query, got, want)
	}
}

func TestPaidMentionsAndTheProblemsThatTheyNameOutliveAnOlderBackup(t *testing.T) {
	for name, goBack := range map[string]func(erasing, []byte) erasing{
		"restore": func(s erasing, backup []byte) erasing {
			s.restore(backup)
			return s
		},
		"rescue": func(s erasing, backup []byte) erasing {
			s.must(s.db.Close())
			s.losePageOf("lines")
			_, err := keeping.RestoreFolder(s.t.Context(), s.db.Folder(), inMemory(backup))
			s.must(err)
			return s.opened()
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShopWithoutWifi(t)
			backup := s.backup()
			s.send()
			s.collect()
			s.must(labeler.AcceptProposal(t.Context(), s.db, claudetest.Proposal))
			for _, problem := range []shop.Problem{
				{Name: "Internet", Topic: shop.TopicPremises},
				{Key: "sin_wifi", Name: claudetest.Proposal, Topic: shop.TopicPremises, MergedInto: "internet"},
				{Name: "Named by no mention", Topic: shop.TopicOther},
				{Key: "caro", Name: "Renamed", Topic: shop.TopicPrice},
			} {
				s.must(problems.Save(t.Context(), s.db, problem))
			}

			s = goBack(s, backup)

			s.wantColumn("SELECT mentions FROM claude_labels ORDER BY text_id",
				"local,negativo,sin_wifi,0,8", "precio,negativo,caro,0,8;local,negativo,sin_wifi,14,26", "local,negativo,sin_wifi,0,11")
			s.wantColumn("SELECT key FROM problems ORDER BY key", "internet", "sin_wifi")
			s.wantSound()
			offer, err := s.labeler().Estimate(t.Context(), labeler.Scope{Relabel: true}, labeler.Tokens{})
			if err != nil || offer.Requests > 0 {
				t.Errorf("%d texts would be sent again, %v", offer.Requests, err)
			}
		})
	}
}

func TestProposalsOutliveARestoreButNotAnErasure(t *testing.T) {
	s := newShopWithoutWifi(t)
	backup := s.backup()
	s.send()
	s.collect()
	s.restore(backup)
	if proposals, err := labeler.Proposals(t.Context(), s.db); len(proposals) != 1 {
		t.Errorf("the proposals are %v, %v", proposals, err)
	}
	s.forget()
	s.wantColumn("SELECT count(*) FROM claude_labels WHERE proposals <> ''", "2")
}

func TestAnAnswerFromBeforeMentionsDoesNotReplaceOneThatHasThem(t *testing.T) {
	s := newShopWithoutWifi(t)
	s.send()
	s.collect()
	withMentions := s.backup()
	laptop := newErasing(t)
	laptop.restore(s.backupAfter(`
		INSERT INTO prompts (revision, shop, topics) SELECT 9, 'Panadería', topics FROM prompt_in_force;
		UPDATE claude_labels SET mentions = '', proposals = '', revision = 9`))
	laptop.restore(withMentions)
	laptop.wantColumn("SELECT count(*) FROM claude_labels WHERE mentions <> ''", "3")
}
