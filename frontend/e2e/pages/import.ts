import { expect } from '@playwright/test';
import type { Upload } from '../support/sheets';
import { Screen } from './screen';

export class ImportPage extends Screen {
  get progress() {
    return this.page.getByRole('progressbar');
  }

  get unfinished() {
    return this.page.getByRole('heading', { name: /filas guardadas/ });
  }

  /** The sentence that opens a preview. */
  get summary() {
    return this.page.getByRole('status').filter({ hasText: /^\s*(Por ahora:\s+)?[\d,]+ (venta|pedido|reseña)/ });
  }

  column(header: string) {
    return this.page.getByLabel(`Qué es la columna ${header}`);
  }

  async choose(file: Upload | Upload[] | string, button = this.button('Elegir archivo')) {
    const chooser = this.page.waitForEvent('filechooser');
    await button.click();
    await (await chooser).setFiles(file);
  }

  async drop(...files: Upload[]) {
    await expect(this.title).toBeVisible();
    const dataTransfer = await this.page.evaluateHandle(
      (files) => {
        const transfer = new DataTransfer();
        for (const { name, text } of files) transfer.items.add(new File([text], name, { lastModified: 0 }));
        return transfer;
      },
      files.map(({ name, buffer }) => ({ name, text: buffer.toString() })),
    );
    await this.page.dispatchEvent('body', 'drop', { dataTransfer });
  }

  async start() {
    await this.button(/^Importar( [\d,]+ filas?)?$/).click();
  }

  /** Starts in chunks so small that the import is still running when the test stops it. */
  async startSlowly(chunkRows: number) {
    await this.page.route('**/api/import/start', (route) => {
      const { file, options } = route.request().postDataJSON();
      return route.continue({ postData: { file, options: { ...options, chunk_rows: chunkRows } } });
    });
    await this.start();
    await expect(this.progress).toHaveAttribute('aria-valuenow', /^[1-9]/);
    await this.page.unroute('**/api/import/start');
  }

  /** Keeps the Importing screen still while `look` runs, by holding back news of its progress. */
  async whileHeld(look: () => Promise<void>) {
    await expect(this.progress).toBeVisible();
    const looked = look();
    await this.page.route('**/api/import/progress', (route) => looked.then(() => route.continue()), { times: 1 });
    await looked;
  }

  async expectReceipt() {
    const done = /^(Tus (pedidos|reseñas) están guardad[oa]s|No hubo nada nuevo que guardar)$/;
    // An import that was started slowly has thousands of commits to go.
    await expect(this.title).toHaveText(done, { timeout: 90_000 });
  }

  /** Imports the sample, and follows its receipt to the results. */
  async sample() {
    await this.button('Probar con datos de ejemplo').click();
    await this.start();
    await this.expectReceipt();
    await this.button('Ver resultados').click();
    await expect(this.stat('Comentarios')).toBeVisible();
  }

  /** Takes a file that raises no question as far as its receipt. */
  async whole(file: Upload) {
    await this.choose(file);
    await this.start();
    await this.expectReceipt();
  }
}
