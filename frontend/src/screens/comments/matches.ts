/** Cuts a text so that the words of a search, in any case or accents, are at the odd places. */
export function splitAtMatches(text: string, search = ''): string[] {
  const words = search
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .match(/[\p{L}\p{N}]+/gu);
  if (!words) return [text];
  const patterns = words
    .sort((a, b) => b.length - a.length)
    .map((word) => [...word].map((letter) => `${letter}\\p{M}*`).join(''));
  // A mark such as [teléfono] stays in one piece.
  const found = new RegExp(`(${patterns.join('|')})(?![\\p{L}\\p{M}]{0,12}\\])`, 'iu');
  return text
    .normalize('NFD')
    .split(found)
    .map((piece) => piece.normalize());
}

const rowCharacters = 400;
const leadIn = 30;

/** What a row has room for: the stretch where a search first matches, or else a quote, or else the text's start. */
export function excerpt(text: string, search = '', quoteStart = 0): string {
  const [before = '', match] = splitAtMatches(text, search);
  if (!match && quoteStart > leadIn * 1.5) return `…${text.slice(quoteStart, quoteStart + rowCharacters)}`;
  if (!match || before.length <= leadIn * 1.5) return text.slice(0, rowCharacters);
  const start = before.indexOf(' ', before.length - leadIn) + 1 || before.length;
  return `…${text.normalize().slice(start, start + rowCharacters)}`;
}
