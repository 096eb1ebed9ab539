import type { FilterChoice, RowFilter } from '../../../api/types.gen';

/** The filter in force on each column that can have one. */
export const filtersOf = (choices: FilterChoice[]): RowFilter[] =>
  choices.map(({ header, values }) => ({
    header,
    left_out: values.filter(({ kept }) => !kept).map(({ value }) => value),
  }));
