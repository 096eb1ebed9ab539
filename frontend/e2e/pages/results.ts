import { Screen } from './screen';

export class ResultsPage extends Screen {
  card(name: string) {
    return this.page.getByRole('region', { name });
  }

  /** A problem, or something praised, in a card. */
  item(card: string, name: string) {
    return this.card(card).getByRole('article', { name, exact: true });
  }

  filter(name: string) {
    return this.page.getByRole('group', { name: 'Filtros' }).getByLabel(name, { exact: true });
  }

  async show(view: string) {
    await this.page.getByRole('radio', { name: view, exact: true }).first().check();
  }

  /** The bar or number of a card that is named `of`. */
  figure(card: string, of: string) {
    return this.card(card).getByRole('button', { name: `${of}: ` });
  }

  async count(card: string, of: string) {
    const name = await this.figure(card, of).getAttribute('aria-label');
    return Number(name?.replace(`${of}: `, '').replaceAll(',', ''));
  }
}
