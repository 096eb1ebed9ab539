import { expect } from '@playwright/test';
import { Screen } from './screen';

export class ClassifyPage extends Screen {
  async agree() {
    await this.button('Aceptar y enviar').click();
  }

  /** Checks on the batches until all have ended, sooner than the app would by itself. */
  async collect() {
    await expect(async () => {
      await this.button('Revisar ahora')
        .click({ timeout: 1000 })
        .catch(() => undefined); // gone once they end
      await expect(this.title).toHaveText('Tus envíos terminaron', { timeout: 1000 });
    }).toPass({ timeout: 30_000 });
  }
}
