import type { ReportRequest } from '../../api/types.gen';
import { t } from '../../i18n/export';
import { locale } from '../../i18n/language.svelte';
import type { Week } from '../results/weeks';

/** Names the weeks by their Mondays, and then the months, given latest first, with each quarter (2026-Q1) ahead of its own. */
export function reportPeriods(weeks: Week[], months: string[]): Record<string, string> {
  const periods = Object.fromEntries(weeks.map(({ from, name }) => [from, name]));
  for (const month of months) {
    const start = new Date(month);
    const [year, quarter] = [month.slice(0, 4), Math.floor(start.getUTCMonth() / 3) + 1];
    periods[`${year}-Q${quarter}`] = t.quarter(quarter, year);
    periods[month] = start.toLocaleDateString(locale(), { month: 'short', year: 'numeric', timeZone: 'UTC' });
  }
  return periods;
}

/** Puts a key of `reportPeriods` in its field of a request. */
export function periodField(period: string): Omit<ReportRequest, 'filter'> {
  if (period.includes('Q')) return { month: '', quarter: period };
  return period.length > '2026-03'.length ? { month: '', week: period } : { month: period };
}
