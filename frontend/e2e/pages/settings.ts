import { Screen } from './screen';

export class SettingsPage extends Screen {
  section(name: string) {
    return this.page.getByRole('region', { name });
  }

  /** Fills the key's form, here or in the dialog that asks for it before consent. */
  async enterKey(key: string) {
    await this.page.getByLabel('Tu llave', { exact: true }).fill(key);
    await this.button('Probar y guardar').click();
  }

  async save(section: string, field: string, value: string) {
    await this.section(section).getByLabel(field).fill(value);
    await this.section(section).getByRole('button', { name: 'Guardar' }).click();
    await this.section(section).getByText('Guardado').waitFor();
  }
}
