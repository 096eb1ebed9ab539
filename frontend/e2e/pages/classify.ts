import { expect } from '@playwright/test';
import { Screen } from './screen';

export class ClassifyPage extends Screen {
  async agree() {
    await this.button('Aceptar y enviar').click();
  }

  async sendAll() {
    await this.button('Clasificar todos').click();
    await this.agree();
  }

  async cancel() {
    await this.button('Cancelar envío').click();
    await this.dialog.getByRole('button', { name: 'Cancelar envío' }).click();
  }

  /** Checks on the batches until all have ended. */
  async collect() {
    await this.checkUntil('Tus envíos terminaron');
  }

  /** Checks on the batches, sooner than the app would by itself, until the screen has that title. */
  async checkUntil(title: string) {
    await expect(async () => {
      await this.button('Revisar ahora')
        .click({ timeout: 1000 })
        .catch(() => undefined); // gone once they end
      await expect(this.title).toHaveText(title, { timeout: 1000 });
    }).toPass({ timeout: 30_000 });
  }
}
