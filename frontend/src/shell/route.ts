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
    if (!part) return;
    part.focus({ preventScroll: true });
    holdInView(part);
  }
  on(window, 'hashchange', reveal, { once: true });
  go(name);
}

/** Follows a part until she moves. What is above it grows as it loads, and WebKit does not anchor the scroll. */
function holdInView(part: HTMLElement) {
  const growth = new ResizeObserver(() => part.scrollIntoView());
  for (const sibling of part.parentElement?.children ?? []) growth.observe(sibling);
  const stops = ['wheel', 'pointerdown', 'keydown', 'hashchange'].map((event) => on(window, event, release));
  function release() {
    growth.disconnect();
    for (const stop of stops) stop();
  }
}
