import { nouns } from '../../../i18n/shop';

const counted = [
  { tone: 'negativo', count: 'negative' },
  { tone: 'neutro', count: 'neutral' },
  { tone: 'positivo', count: 'positive' },
] as const;

/** The tones as the charts show them. Complaints come first, so that they share a baseline and compare at a glance. */
export const tones = () =>
  counted.map(({ tone, count }) => ({ tone, count, name: nouns.tones[tone], token: `--tone-${tone}` }));
