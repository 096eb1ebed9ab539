import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

const retried = 'A1,2026-03-13,Pastel,450';
const march = csv('marzo.csv', ['Pedido,Fecha,Producto,Total', retried, retried, retried, 'A2,2026-03-14,Rol,38']);

test('the focus stays in place when a dialog takes away the button that opened it', async ({
  page,
  shell,
  importing,
}) => {
  const focused = page.getByRole('main').locator(':focus');
  await importing.whole(march);

  await shell.open('Repetidos');
  await shell.button('Recuperar').first().press('Enter');
  await shell.button('Sí, recuperarla').press('Enter');
  await expect(focused).toContainText('Recuperada');

  await shell.open('Historial');
  await shell.button('Deshacer').press('Enter');
  await shell.button('Deshacer importación').press('Enter');
  await expect(focused).toContainText('Deshecho');
  await expect(focused).toHaveAccessibleName('marzo.csv');
});
