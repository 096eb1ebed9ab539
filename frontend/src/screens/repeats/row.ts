import type { Row } from '../../api/types.gen';
import { day, money } from '../../i18n/format';

/** When a row was written, to the second, since a retry follows within seconds. */
export const written = ({ date, time }: Pick<Row, 'date' | 'time'>) =>
  [date && day(date), time].filter(Boolean).join(', ');

/** What a row sold: Concha · $20.00 */
export const sold = ({ product, amount_cents }: Row) =>
  [product, amount_cents !== null && money(amount_cents)].filter(Boolean).join(' · ');
