import type { FilterChoices } from '../../api/types.gen';
import { locale } from '../../i18n/language.svelte';
import { t } from '../../i18n/when';

/** From a Monday to its Sunday. */
export interface Week {
  from: string;
  to: string;
  name: string;
}

const weeksOffered = 4;

function daysAfter(date: string, days: number): string {
  const moved = new Date(date);
  moved.setUTCDate(moved.getUTCDate() + days);
  return moved.toISOString().slice(0, 10);
}

const mondayOf = (date: string) => daysAfter(date, -((new Date(date).getUTCDay() + 6) % 7));

/** The latest weeks of the data, newest first. Only the one before today's is called last week. */
export function latestWeeks({ from: first, to: last, has_days }: FilterChoices): Week[] {
  if (!has_days) return [];
  const now = new Date();
  const today = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString();
  const days = new Intl.DateTimeFormat(locale(), { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return Array.from({ length: weeksOffered }, (_, back) => {
    const from = daysAfter(mondayOf(last), -7 * back);
    const to = daysAfter(from, 6);
    const isLast = daysAfter(from, 7) === mondayOf(today);
    return { from, to, name: isLast ? t.lastWeek : t.week(days.formatRange(new Date(from), new Date(to))) };
  }).filter(({ to }) => to >= first);
}
