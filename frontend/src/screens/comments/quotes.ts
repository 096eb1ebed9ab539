import type { CommentMention } from '../../api/types.gen';

/** A stretch of a comment's text. */
export type Span = Pick<CommentMention, 'start' | 'end'>;

/** Cuts a text wherever a quote starts or ends. Each piece has the mentions that quote it, problems first. */
export function splitAtQuotes(text: string, mentions: CommentMention[]) {
  const cuts = [...new Set([0, ...mentions.flatMap(({ start, end }) => [start, end]), text.length])].sort(
    (a, b) => a - b,
  );
  const ranked = [...mentions].sort((a, b) => Number(!a.problem) - Number(!b.problem));
  return cuts.slice(1).map((end, at) => {
    const start = cuts[at] ?? 0;
    return {
      text: text.slice(start, end),
      mentions: ranked.filter((mention) => mention.start <= start && end <= mention.end),
    };
  });
}

/** The words, redactions and emoji of a text. */
function words(text: string): Span[] {
  const found = text.matchAll(/\[\p{L}[\p{L}\p{M}]*\]|[\p{L}\p{M}\p{N}]+|\p{Extended_Pictographic}/gu);
  return [...found].map(({ index, 0: word }) => ({ start: index, end: index + word.length }));
}

/**
 * The whole words of a text that she has selected in the element that shows it.
 * It goes by the words' places, since a search shows the text with its accents recomposed.
 */
export function selectedWords(element: Element, text: string): Span | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return;
  const range = selection.getRangeAt(0);
  const offset = (node: Node, within: number) => {
    const before = new Range();
    before.setStart(element, 0);
    before.setEnd(node, within); // a point before the element leaves the range empty
    return before.toString().length;
  };
  const from = offset(range.startContainer, range.startOffset);
  const to = offset(range.endContainer, range.endOffset);
  const touched = words(element.textContent).map(({ start, end }) => start < to && from < end);
  const selected = words(text).filter((_, at) => touched[at]);
  const [first, last] = [selected.at(0), selected.at(-1)];
  return first && last && { start: first.start, end: last.end };
}
