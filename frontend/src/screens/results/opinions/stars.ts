import type { Headline } from '../../../api/types.gen';
import { number } from '../../../i18n/format';
import { t } from '../../../i18n/results';
import type { Stat } from '../../../ui/Stats.svelte';

/** The reviews' mean stars, if they have any. */
export function starStats({ rating, reviews }: Headline): Stat[] {
  if (rating === null) return [];
  const value = number(rating, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return [{ label: t.stars, value, note: t.inReviews(reviews) }];
}
