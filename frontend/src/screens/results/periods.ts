import type { FilterChoices } from '../../api/types.gen';
import { t } from '../../i18n/filters';
import { month } from '../../i18n/format';
import { latestWeeks } from './weeks';

const recentSpans = [3, 6, 12];

/** A day counted from the start of a date's month. Day 0 is the last of the month before. */
function dayFrom(date: string, monthsLater: number, day: number): string {
  const moved = new Date(date);
  moved.setUTCMonth(moved.getUTCMonth() + monthsLater, day);
  return moved.toISOString().slice(0, 10);
}

/**
 * The periods on offer for the data, as names by `from/to`.
 * Recent ones count back from the last order and not from today, so that an old sheet has them too.
 */
export function periods(data: FilterChoices): Record<string, string> {
  const { from: first, to: last } = data;
  const months: string[] = [];
  for (let start = dayFrom(last, 0, 1); start >= dayFrom(first, 0, 1); start = dayFrom(start, -1, 1)) {
    months.push(start);
  }
  const years = [...new Set(months.map((start) => start.slice(0, 4)))];
  return Object.fromEntries([
    ...latestWeeks(data).map(({ from, to, name }) => [`${from}/${to}`, name]),
    ...recentSpans
      .filter((span) => span < months.length)
      .map((span) => [`${dayFrom(last, 1 - span, 1)}/${dayFrom(last, 1, 0)}`, t.lastMonths(span)]),
    ...(years.length > 1 ? years : []).map((year) => [`${year}-01-01/${year}-12-31`, t.year(year)]),
    ...months.map((start) => [`${start}/${dayFrom(start, 1, 0)}`, month(start)]),
  ]);
}
