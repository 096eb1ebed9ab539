import type { DateOrder, DecimalMark } from '../../../api/types.gen';
import { day, money } from '../../../i18n/format';

// These spell out her own example under each answer to a question. The import itself reads values in Go.

/** What a date such as 03/04/26 means in the given order, if it can be told. */
export function readDate(example: string, order: DateOrder): string | undefined {
  const [, first, second, year] = /(\d\d?)\D(\d\d?)\D(\d{4}|\d\d)/.exec(example) ?? [];
  if (!first || !second || !year) return undefined;
  const [date, month] = order === 'dmy' ? [first, second] : [second, first];
  const written = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
  return Number.isNaN(Date.parse(written)) ? undefined : day(written, 'long');
}

/** What an amount such as 1.250 means with the given mark, if it can be told. */
export function readAmount(example: string, mark: DecimalMark): string | undefined {
  const kept = example.replace(mark === 'point' ? /[^\d.-]/g : /[^\d,-]/g, '');
  const amount = Number.parseFloat(kept.replace(',', '.'));
  return Number.isNaN(amount) ? undefined : money(amount * 100);
}
