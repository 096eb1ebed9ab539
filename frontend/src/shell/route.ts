import { tick } from 'svelte';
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

/** Leaves for another section, and scrolls to its element with that id. */
export function goToPart(name: string, id: string) {
  async function reveal() {
    await tick();
    const part = document.getElementById(id);
    part?.scrollIntoView();
    part?.focus({ preventScroll: true });
  }
  on(window, 'hashchange', reveal, { once: true });
  go(name);
}
