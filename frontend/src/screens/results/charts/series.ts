import type { PointStyle } from 'chart.js';
import type { Filter, MonthFigures } from '../../../api/types.gen';

/** One thing that is followed over the months. */
export interface Series {
  name: string;
  /** The custom property that holds its colour. */
  token: string;
  point?: PointStyle;
  value: (month: MonthFigures) => number;
  /** What it adds to a month's filter to reach its comments. */
  narrowing?: Filter;
}

/** A chart of months, which can also be read as a table. */
export interface Plot {
  kind: 'bar' | 'line';
  months: MonthFigures[];
  series: Series[];
  format: (value: number) => string;
  /** A shorter format, for the axis. */
  tick?: (value: number) => string;
  /** Absent where there are no comments to open. */
  open?: (behind: Filter) => unknown;
}
