import { locale } from '../../i18n/language.svelte';
import { t } from '../../i18n/sheets';

const minutesIn = [
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

/** How long ago an instant was: hace 5 minutos, hace 3 días. */
export function ago(instant: string): string {
  const minutes = (Date.now() - Date.parse(instant)) / 60_000;
  const fitting = minutesIn.find(([, size]) => minutes >= size);
  if (!fitting) return t.justNow;
  const [unit, size] = fitting;
  return new Intl.RelativeTimeFormat(locale()).format(-Math.floor(minutes / size), unit);
}
