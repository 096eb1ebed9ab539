import { createSubscriber } from 'svelte/reactivity';
import { call } from '../../../api/client';
import { Query } from '../../../api/requests.svelte';
import type { Assessment } from '../../../api/types.gen';
import { onChange } from '../../../shell/changes.svelte';

/** Every fix. Adding or removing one sets it from the answer. */
export const fixes = new Query(() => call('fixes/list', {}));

// One request serves all the problems on screen, and it is repeated only while some are.
const keepFresh = createSubscriber(() =>
  $effect.root(() => {
    $effect(() => void fixes.reload());
    onChange(fixes.reload);
    return () => fixes.set({ fixes: [] }); // the next reader may be on the sample
  }),
);

/** The fixes of a problem, or with none named of all, newest first. What reads them is kept up to date. */
export function fixesOf(problem?: string): Assessment[] {
  keepFresh();
  return (fixes.value?.fixes ?? []).filter((fix) => problem === undefined || fix.problem === problem);
}
