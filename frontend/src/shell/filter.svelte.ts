import type { Filter } from '../api/types.gen';
import { go } from './route';

/** The part of a filter that the filter bar sets. */
export type Scope = Pick<Filter, 'from' | 'to' | 'source' | 'product' | 'channel'>;

/** What the overview, the comments and the exports are all limited to. Change it with `setFilter`. */
export const filter: Scope = $state({});

/** What the comments are limited to on top of the filter. It holds nothing that the filter already says. */
export const narrowing: { current: Filter } = $state({ current: {} });

/** Changes some of the filter; an empty value lifts that part. Her choice replaces what the narrowing said of it. */
export function setFilter(change: Scope) {
  for (const key of Object.keys(change) as (keyof Scope)[]) filter[key] = change[key] || undefined;
  narrowing.current = Object.fromEntries(Object.entries(narrowing.current).filter(([key]) => !(key in change)));
}

/** Lifts the whole filter. */
export function clearFilter() {
  setFilter({ from: '', to: '', source: '', product: '', channel: '' });
}

/** Whether the filter leaves anything out. */
export const isFiltered = () => Object.values(filter).some(Boolean);

/** Shows the comments behind a number. */
export function openComments(behind: Filter) {
  const said: Record<string, unknown> = filter;
  narrowing.current = Object.fromEntries(Object.entries(behind).filter(([key, value]) => value && value !== said[key]));
  go('comments');
}
