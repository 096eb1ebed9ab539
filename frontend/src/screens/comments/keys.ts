import type { Tone } from '../../api/types.gen';
import { topics } from '../../shell/topics.svelte';
import type { Desk } from './desk.svelte';

/** The first nine topics have a digit each. */
export const topicKey = (position: number) => (position < 9 ? String(position + 1) : undefined);

/** The tones take the letters under the digits, in either language. */
export const toneKeys: [Tone, string][] = [
  ['positivo', 'Q'],
  ['neutro', 'W'],
  ['negativo', 'E'],
];

const rowsPerLeap = 10;

function commands(desk: Desk, search: () => void): Record<string, () => unknown> {
  return {
    ...Object.fromEntries(topics.active.map(({ key }, at) => [topicKey(at), () => desk.correct({ topic: key })])),
    ...Object.fromEntries(toneKeys.map(([tone, key]) => [key, () => desk.correct({ tone })])),
    J: () => desk.move(1),
    K: () => desk.move(-1),
    ARROWDOWN: () => desk.move(1),
    ARROWUP: () => desk.move(-1),
    PAGEDOWN: () => desk.move(rowsPerLeap),
    PAGEUP: () => desk.move(-rowsPerLeap),
    HOME: () => desk.select(0),
    END: () => desk.select(Infinity),
    ENTER: desk.confirm,
    T: desk.toggleAllEqual,
    DELETE: desk.withdraw,
    Z: desk.undo,
    '/': search,
  };
}

/** Whether the control in focus has its own use for the key. */
function taken(target: Element, key: string): boolean {
  if (target.closest('dialog, select, input[type=search]')) return true;
  if (key === 'ENTER') return target.matches('a, button');
  return key.length > 1 && target.matches('input[type=radio], blockquote');
}

/** Carries out the command of a key, if it has one. */
export function press(event: KeyboardEvent, desk: Desk, search: () => void) {
  const key = event.key.toUpperCase();
  const chord = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'Z');
  const command = commands(desk, search)[key];
  if (!command || chord || !(event.target instanceof Element) || taken(event.target, key)) return;
  event.preventDefault();
  // A key held down may run through the list, but must not label all that it passes.
  if (!event.repeat || /^(J|K|ARROW.*|PAGE.*)$/.test(key)) command();
}
