import { nouns } from '../../../i18n/shop';

const counted = [
  { tone: 'negativo', count: 'negative', ink: 'var(--accent)' },
  { tone: 'neutro', count: 'neutral', ink: 'var(--ink-soft)' },
  { tone: 'positivo', count: 'positive', ink: 'var(--good)' },
] as const;

/** The tones as the charts show them. Complaints come first, so that they share a baseline and compare at a glance. */
export const tones = () =>
  counted.map(({ tone, ...rest }) => ({ tone, ...rest, name: nouns.tones[tone], token: `--tone-${tone}` }));
