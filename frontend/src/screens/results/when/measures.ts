import type { Filter, WhenCell } from '../../../api/types.gen';
import { number, roundMoney } from '../../../i18n/format';
import { t as sales } from '../../../i18n/sales';
import { t } from '../../../i18n/when';
import { openComments } from '../../../shell/filter.svelte';

/** What the cells of the week show. */
export interface Measure {
  name: string;
  /** The custom property of its colour. */
  token: string;
  /** Empty for a cell that has nothing. */
  text: (cell: WhenCell) => string;
  /** How strong a cell is drawn, beside the others. */
  size: (cell: WhenCell) => number;
  /** What opens a cell's comments, if it has any. */
  opener: (cell: WhenCell) => (() => void) | undefined;
}

/** A share is drawn as if it were of this many more comments, so that 1 of 1 is not the worst of the week. */
const extraComments = 10;

const opening = (count: number, filter: Filter) => (count > 0 ? () => openComments(filter) : undefined);

function ofSales(name: string, value: (cell: WhenCell) => number, format: (value: number) => string): Measure {
  return {
    name,
    token: '--crust',
    text: (cell) => (value(cell) || cell.comments ? format(value(cell)) : ''),
    size: (cell) => Math.max(value(cell), 0),
    opener: ({ comments, filter }) => opening(comments, filter),
  };
}

/** Every measure, in the current language. */
export const measures = () =>
  ({
    sales: ofSales(sales.sales, (cell) => cell.sales_cents, roundMoney),
    orders: ofSales(sales.orders, (cell) => cell.orders, number),
    complaints: {
      name: t.complaints,
      token: '--tone-negativo',
      text: ({ negative, labelled }) => (labelled ? t.outOf(negative, labelled) : ''),
      size: ({ negative, labelled }) => negative / (labelled + extraComments),
      opener: ({ negative, comments, filter }) =>
        opening(negative, { ...filter, tone: 'negativo' }) ?? opening(comments, filter),
    },
  }) satisfies Record<string, Measure>;
