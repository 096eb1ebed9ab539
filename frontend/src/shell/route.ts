import { createSubscriber } from 'svelte/reactivity';
import { on } from 'svelte/events';

const follow = createSubscriber((changed) => on(window, 'hashchange', changed));

/** The name of the section on show. It lives in the address, as in `#settings`, so links and a reload just work. */
export function route(): string {
  follow();
  return location.hash.slice(1);
}

/** Shows a section. */
export function go(name: string) {
  location.hash = name;
}
