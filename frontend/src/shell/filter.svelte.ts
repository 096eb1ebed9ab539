import type { Filter } from '../api/types.gen';
import { go } from './route';

/** The part of a filter that the filter bar sets. */
export type Scope = Pick<Filter, 'from' | 'to' | 'source' | 'branch' | 'product' | 'channel'>;

/** What outlives a reload of the page. */
interface Saved {
  ofSample?: boolean;
  filter?: Scope;
  narrowing?: Filter;
}

const storageKey = 'filter';
const saved = load();
let ofSample = $state(saved.ofSample);

/** What the overview, the comments and the exports are all limited to. Change it with `setFilter`. */
export const filter: Scope = $state(saved.filter ?? {});

/** What the comments are limited to on top of the filter. It holds nothing that the filter already says. */
export const narrowing: { current: Filter } = $state({ current: saved.narrowing ?? {} });

$effect.root(() => {
  // Her search is left out: it may be a phone, and browsers write this storage to disk.
  $effect(() => save({ ofSample, filter, narrowing: { ...narrowing.current, search: undefined } }));
});

function load(): Saved {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey) ?? '{}');
  } catch {
    return {};
  }
}

function save(state: Saved) {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(state));
  } catch {
    // A browser may forbid storage. The filter then lasts until a reload.
  }
}

/** Lifts the filter if it was set on the other data: the sample, or her own. */
export function clearFilterUnlessOf(sample: boolean) {
  if (sample !== ofSample) clearFilter();
  ofSample = sample;
}

/** Changes some of the filter; an empty value lifts that part. Her choice replaces what the narrowing said of it. */
export function setFilter(change: Scope) {
  for (const key of Object.keys(change) as (keyof Scope)[]) filter[key] = change[key] || undefined;
  narrowing.current = Object.fromEntries(Object.entries(narrowing.current).filter(([key]) => !(key in change)));
}

/** Lifts the whole filter. */
export function clearFilter() {
  setFilter({ from: '', to: '', source: '', branch: '', product: '', channel: '' });
}

/** Whether the filter leaves anything out. */
export const isFiltered = () => Object.values(filter).some(Boolean);

/** Shows the comments behind a number. */
export function openComments(behind: Filter) {
  const said: Record<string, unknown> = filter;
  narrowing.current = Object.fromEntries(Object.entries(behind).filter(([key, value]) => value && value !== said[key]));
  go('comments');
}
