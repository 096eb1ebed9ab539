import { untrack } from 'svelte';
import { call } from '../api/client';
import { poll, Query } from '../api/requests.svelte';

const revision = new Query(() => call('app/revision', {}));
const token = $derived(revision.value?.token);

/** Keeps looking for orders and labels that arrive by themselves. The shell calls it once. */
export function watchForChanges() {
  void revision.reload();
  poll(revision.reload, 3000);
}

/** Looks at once, after a change that she made here. */
export const lookForChanges = revision.reload;

/** Does some work, while the component is mounted, each time that orders or labels change. */
export function onChange(work: () => unknown) {
  let seen = token;
  $effect(() => {
    if (seen !== undefined && seen !== token) untrack(work);
    seen = token;
  });
}
