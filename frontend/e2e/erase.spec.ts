import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

const march = csv('marzo.csv', [
  'Pedido,Fecha,Total,Teléfono,Comentario',
  'A1,2026-03-13,20,+5215500000012,soy alérgica a la nuez',
  'A2,2026-03-14,15,5500000012,',
  'A3,2026-03-14,30,5500000013,todo muy rico',
]);

test('a customer is erased only once she confirms, and leaves the comments', async ({
  page,
  shell,
  importing,
  settings,
}) => {
  const find = async (phone: string) => {
    await page.getByLabel('Teléfono del cliente').fill(phone);
    await settings.button('Buscar cliente').click();
  };
  await importing.whole(march);
  await shell.open('Comentarios');
  await expect(page.getByText('soy alérgica a la nuez').first()).toBeVisible();

  await shell.open('Ajustes');
  const section = settings.section('Borrar a un cliente');
  await find('Lupita');
  await expect(section.getByRole('alert')).toContainText('no es un teléfono');
  await find('55 0000 0012');
  await settings.button('No borrar').click();
  await find('55 0000 0012');
  await expect(shell.dialog).toContainText('2 pedidos y 1 comentario.');
  await expect(shell.dialog).toContainText('solo en su texto se queda');
  await shell.inspect('erase-confirm');
  await settings.button('Borrar para siempre').click();
  await expect(section.getByRole('status')).toContainText('Tu hoja de cálculo');
  await expect(page.getByLabel('Teléfono del cliente')).toBeEmpty();
  await expect(section.getByRole('status')).toBeInViewport();
  await shell.inspect('erase-done');

  await find('55 0000 0012');
  await expect(shell.dialog).toContainText('Ese teléfono no está en tus datos');
  await settings.button('No borrar').click();
  await shell.open('Comentarios');
  await expect(page.getByText('todo muy rico').first()).toBeVisible();
  await expect(page.getByText('soy alérgica a la nuez')).toHaveCount(0);
});
