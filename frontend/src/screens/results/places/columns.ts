import type { Filter, Place } from '../../../api/types.gen';
import { number, percent, roundMoney } from '../../../i18n/format';
import { t } from '../../../i18n/places';
import { t as results } from '../../../i18n/results';

/** A figure, over a note that gives its base. */
interface Cell {
  text: string;
  note?: string;
  urgent?: boolean;
  /** What it adds to its place's filter. A cell with no comments behind it has none. */
  opens?: Filter | false;
}

export interface Column {
  heading: string;
  /** It holds words, so it aligns left. */
  worded?: boolean;
  cell: (place: Place) => Cell | false;
}

/** The columns in which some of these places have something. */
export function columnsOf(places: Place[]): Column[] {
  const priced = places.some((place) => place.sales_cents !== 0);
  const all: Column[] = [
    {
      heading: priced ? t.sales : t.orders,
      cell: ({ sales_cents, orders, comments }) => {
        const opens = comments > 0 && {};
        if (!priced) return orders > 0 && { text: number(orders), opens };
        if (sales_cents === 0) return orders > 0 && { text: '—', note: t.inOrders(orders) };
        return { text: roundMoney(sales_cents), note: t.inOrders(orders), opens };
      },
    },
    {
      heading: t.reviews,
      cell: ({ reviews, comments }) => reviews > 0 && { text: number(reviews), opens: comments > 0 && {} },
    },
    {
      heading: t.stars,
      cell: ({ stars, comments }) =>
        stars.ratings > 0 && {
          text: `${number(stars.mean, { minimumFractionDigits: 1, maximumFractionDigits: 1 })} ★`,
          note: t.inRatings(stars.ratings),
          opens: comments > 0 && { rated: true },
        },
    },
    {
      heading: t.complaints,
      cell: ({ negative, labelled }) =>
        labelled > 0 && {
          text: percent(negative / labelled),
          note: results.outOf(negative, labelled),
          opens: negative > 0 && { tone: 'negativo' },
        },
    },
    {
      heading: t.problem,
      worded: true,
      cell: ({ problem, labelled }) => {
        if (!problem) return labelled > 0 && { text: t.noProblem };
        const { name, comments, urgent, key } = problem;
        return { text: name, note: t.inComments(comments), urgent, opens: { problem: key } };
      },
    },
  ];
  return all.filter(({ cell }) => places.some(cell));
}
