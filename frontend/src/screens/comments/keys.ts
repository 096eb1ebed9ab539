import type { Tone } from '../../api/types.gen';
import { topics } from '../../shell/topics.svelte';
import type { CommentEditor } from './editor.svelte';

/** The first nine topics have a digit each. */
export const topicKey = (position: number) => (position < 9 ? String(position + 1) : undefined);

/** The tones take the letters under the digits, in either language. */
export const toneKeys: [Tone, string][] = [
  ['positivo', 'Q'],
  ['neutro', 'W'],
  ['negativo', 'E'],
];

const rowsPerPage = 10;

/** What the keys do that needs the screen's elements. */
interface ScreenCommands {
  search: () => unknown;
  addMention: () => unknown;
  nextMention: () => unknown;
}

function commands(editor: CommentEditor, screen: ScreenCommands): Record<string, () => unknown> {
  return {
    ...Object.fromEntries(topics.active.map(({ key }, at) => [topicKey(at), () => editor.correct({ topic: key })])),
    ...Object.fromEntries(toneKeys.map(([tone, key]) => [key, () => editor.correct({ tone })])),
    J: () => editor.move(1),
    K: () => editor.move(-1),
    ARROWDOWN: () => editor.move(1),
    ARROWUP: () => editor.move(-1),
    PAGEDOWN: () => editor.move(rowsPerPage),
    PAGEUP: () => editor.move(-rowsPerPage),
    HOME: () => editor.select(0),
    END: () => editor.select(Infinity),
    ENTER: editor.confirm,
    T: editor.toggleAllEqual,
    DELETE: editor.withdraw,
    Z: editor.undo,
    M: screen.addMention,
    N: screen.nextMention,
    '/': screen.search,
  };
}

/** Whether the control in focus has its own use for the key. */
function controlUsesKey(target: Element, key: string): boolean {
  if (target.closest('dialog, select, input[type=search]')) return true;
  if (key === 'DELETE' && target.closest('.mention')) return true;
  if (key === 'ENTER') return target.matches('a, button');
  return key.length > 1 && target.matches('input[type=radio], blockquote');
}

/** Carries out the command of a key, if it has one. */
export function handleKey(event: KeyboardEvent, editor: CommentEditor, screen: ScreenCommands) {
  const key = event.key.toUpperCase();
  const hasModifier = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'Z');
  const command = commands(editor, screen)[key];
  if (!command || hasModifier || !(event.target instanceof Element) || controlUsesKey(event.target, key)) return;
  event.preventDefault();
  // A key held down may run through the list, but must not label all that it passes.
  if (!event.repeat || /^(J|K|ARROW.*|PAGE.*)$/.test(key)) command();
}
