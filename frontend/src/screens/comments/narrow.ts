import type { Filter } from '../../api/types.gen';
import { narrowing } from '../../shell/filter.svelte';

/** Changes some of the narrowing; an empty value lifts that part. */
export function narrow(change: Filter) {
  narrowing.current = Object.fromEntries(Object.entries({ ...narrowing.current, ...change }).filter(([, set]) => set));
}
