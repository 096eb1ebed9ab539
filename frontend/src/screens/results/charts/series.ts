import type { PointStyle } from 'chart.js';
import type { Filter, MonthFigures } from '../../../api/types.gen';

/** One thing that is followed over time. */
export interface Series<Step = MonthFigures> {
  name: string;
  /** The custom property that holds its colour. */
  token: string;
  point?: PointStyle;
  value: (step: Step) => number;
  /** What it adds to a step's filter to reach its comments. */
  narrowing?: Filter;
}

/** A chart over time, which can also be read as a table. */
export interface Plot<Step = MonthFigures> {
  kind: 'bar' | 'line';
  steps: Step[];
  series: Series<Step>[];
  /** The ends of a fixed scale. Any other starts at zero. */
  range?: { min: number; max: number };
  format: (value: number) => string;
  /** A shorter format, for the axis. */
  tick?: (value: number) => string;
  /** Absent where there are no comments to open. */
  open?: (behind: Filter) => unknown;
}

/** What the steps of a plot are. */
export interface Axis<Step> {
  title: string;
  label: (step: Step, length: 'long' | 'short') => string;
  /** What reaches a step's comments. */
  filter?: (step: Step) => Filter;
}
