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

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}
