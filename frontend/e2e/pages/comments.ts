import { Screen } from './screen';

export class CommentsPage extends Screen {
  get list() {
    return this.page.getByRole('listbox', { name: 'Comentarios' });
  }

  get rows() {
    return this.list.getByRole('option');
  }

  get selected() {
    return this.list.getByRole('option', { selected: true });
  }

  get selectedComment() {
    return this.page.getByRole('region', { name: 'Comentario elegido' });
  }

  get search() {
    return this.page.getByRole('searchbox');
  }

  /** The topic and the tone that the comment in hand has. */
  get label() {
    return this.selectedComment.getByRole('button', { pressed: true });
  }

  /** The mentions of the comment in hand. */
  get mentions() {
    return this.selectedComment.getByRole('button', { name: 'Cambiar la mención' });
  }

  /** Their quotes, as its text highlights them. */
  get quotes() {
    return this.selectedComment.locator('mark.quote');
  }

  /** Drags over some words of the comment in hand, from inside the first to inside the last. */
  async selectWords(words: string) {
    const [from, to] = await this.selectedComment.getByRole('blockquote').evaluate((quote, words) => {
      const middleOf = (offset: number) => {
        const nodes = document.createTreeWalker(quote, NodeFilter.SHOW_TEXT);
        let node = nodes.nextNode() as Text;
        for (; offset >= node.length; node = nodes.nextNode() as Text) offset -= node.length;
        const letter = new Range();
        letter.setStart(node, offset);
        letter.setEnd(node, offset + 1);
        const { x, y, height } = letter.getBoundingClientRect();
        return { x, y: y + height / 2 };
      };
      const start = quote.textContent.indexOf(words);
      return [middleOf(start + 1), middleOf(start + words.length - 1)] as const;
    }, words);
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
    await this.page.mouse.up();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}
