package insights

import (
	"context"

	"tanda/backend/shop"
)

// Agreement compares her labels with Claude's. Confirming a label agrees with it.
func (e *Engine) Agreement(ctx context.Context) (shop.Agreement, error) {
	s, err := e.current(ctx)
	if err != nil {
		return shop.Agreement{}, err
	}
	return s.agreement, nil
}

func (s *snapshot) compareWithClaude(hers label, text int32) {
	claudes := s.stored.automatic.of(text).claude.label
	if text == 0 || claudes.by != byClaude {
		return
	}
	s.agreement.Base++
	if hers.topic == claudes.topic {
		s.agreement.Topic++
	}
	if hers.tone == claudes.tone {
		s.agreement.Tone++
	}
	if hers.topic == claudes.topic && hers.tone == claudes.tone {
		s.agreement.Both++
	}
}
