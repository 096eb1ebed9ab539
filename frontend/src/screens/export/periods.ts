import { t } from '../../i18n/export';
import { locale } from '../../i18n/language.svelte';

/** Names the months, given latest first, with each quarter (2026-Q1) ahead of its own. */
export function reportPeriods(months: string[]): Record<string, string> {
  const periods: Record<string, string> = {};
  for (const month of months) {
    const start = new Date(month);
    const [year, quarter] = [month.slice(0, 4), Math.floor(start.getUTCMonth() / 3) + 1];
    periods[`${year}-Q${quarter}`] = t.quarter(quarter, year);
    periods[month] = start.toLocaleDateString(locale(), { month: 'short', year: 'numeric', timeZone: 'UTC' });
  }
  return periods;
}

/** Puts a key of `reportPeriods` in its field of a request. */
export const monthOrQuarter = (period: string) =>
  period.includes('Q') ? { month: '', quarter: period } : { month: period };
