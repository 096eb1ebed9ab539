import type { DatePrecision } from '../api/types.gen';
import { locale } from './language.svelte';

/** Keeps a format for each locale and options. Making one takes far longer than using it, and a screen has thousands of figures. */
function kept<Options, Format>(Make: new (locale: string, options?: Options) => Format) {
  const made: Record<string, Format> = {};
  return (options?: Options) => (made[JSON.stringify([locale(), options])] ??= new Make(locale(), options));
}

const numbers = kept<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat);
const plurals = kept<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules);
const dates = kept<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat);

/** Unlike a format, it does not throw on what is no date. */
function calendarDate(date: string, options: Intl.DateTimeFormatOptions): string {
  const time = Date.parse(date);
  return Number.isNaN(time) ? date : dates({ ...options, timeZone: 'UTC' }).format(time);
}

/** 11,232 */
export const number = (value: number, options?: Intl.NumberFormatOptions) => numbers(options).format(value);

/** Picks the form that fits a count, and puts the count where the form has a #. */
export function plural(count: number, one: string, other: string): string {
  const form = plurals().select(count) === 'one' ? one : other;
  return form.replace('#', number(count));
}

/** 23% */
export const percent = (share: number) => number(share, { style: 'percent' });

const twoDecimals = { style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol' } as const;

/** An amount from her sheet, whose currency Tanda does not know: $1,234.50 */
export const money = (cents: number) => number(cents / 100, twoDecimals);

/** $0.35 USD. A price under ten cents keeps two digits, so that it never reads as free. */
export function usd(dollars: number): string {
  const small = dollars > 0 && dollars < 0.1;
  const digits = small ? { minimumSignificantDigits: 2, maximumSignificantDigits: 2 } : {};
  return `${number(dollars, { ...twoDecimals, ...digits })}\u00a0USD`;
}

/** ≈ $6.40 MXN */
export const pesos = (amount: number) => `≈\u00a0${number(amount, twoDecimals)}\u00a0MXN`;

/** A calendar date of the shop's, such as 2026-03-13, which no time zone may shift. */
export const day = (date: string, dateStyle: 'medium' | 'long' = 'medium') => calendarDate(date, { dateStyle });

/** A calendar date, no closer than it is known: 13 mar 2026, ≈ 13 mar 2026, mar 2026 or 2026. */
export function roughDay(date: string, precision: DatePrecision = ''): string {
  if (precision === 'year') return date.slice(0, 4);
  if (precision === 'month') return monthInSentence(date, { length: 'short' });
  return precision === 'week' ? `≈\u00a0${day(date)}` : day(date);
}

/** The day of an instant, by this computer's clock. */
export const dayOf = (instant: string) => new Date(instant).toLocaleDateString(locale(), { dateStyle: 'long' });

/** An instant, by this computer's clock. */
export const moment = (instant: string) =>
  new Date(instant).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });

/** A rough length of time: 40 segundos, 3 minutos. */
export function duration(seconds: number): string {
  const [size, unit] = seconds < 90 ? [seconds, 'second'] : [seconds / 60, 'minute'];
  return number(Math.ceil(size), { style: 'unit', unit, unitDisplay: 'long' });
}

/** The month of a date as a sentence has it: marzo de 2026, mar 2026, or marzo. */
export const monthInSentence = (
  date: string,
  { length = 'long', withYear = true }: { length?: 'long' | 'short'; withYear?: boolean } = {},
) => calendarDate(date, { month: length, year: withYear ? 'numeric' : undefined });

/** The month of a date, or one such as 2026-03, as a label: Marzo de 2026, or Mar 2026. */
export function month(date: string, length: 'long' | 'short' = 'long'): string {
  const name = monthInSentence(date, { length });
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** An amount with no cents, for an axis or a ranking: $1,235 */
export const roundMoney = (cents: number) => number(cents / 100, { ...twoDecimals, maximumFractionDigits: 0 });
