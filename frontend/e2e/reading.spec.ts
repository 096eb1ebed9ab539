import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { bakery, csv } from './support/sheets';

const header = 'Pedido,Fecha,Producto,Total';

test('an unfinished import goes on only with its own file, read as it began', async ({
  page,
  tanda,
  shell,
  importing,
}) => {
  const sheet = bakery(20_000);
  const namesake = csv(sheet.name, [header, 'Z1,2026-03-13,Concha,20']);
  await importing.choose(sheet);
  await importing.startSlowly(5);
  await tanda.killAndReopen();
  const paused = await importing.unfinished.innerText();

  await importing.button('Reanudar').click();
  await importing.choose(namesake, importing.dialog.getByRole('button', { name: 'Elegir archivo' }));
  await expect(importing.alert).toContainText('Ese no es el «pedidos.csv» que se estaba importando');
  await expect(importing.unfinished).toHaveText(paused);

  await importing.choose(namesake);
  await expect(page.getByText('Este no es el mismo «pedidos.csv» que quedó a medias')).toBeVisible();
  await shell.inspect('replaces');
  await importing.button('Cancelar').click();

  await importing.choose(sheet);
  await expect(page.getByText(/Este archivo quedó a medias: [\d,]+ de 20,000 filas/)).toBeVisible();
  await expect(page.getByRole('main').getByRole('combobox')).toHaveCount(0);
  await shell.inspect('continues');
  await importing.button('Reanudar').click();
  await expect(importing.progress).toBeVisible();
});

test('changing a column keeps the comments of a later tab', async ({ page, shell, importing }) => {
  // Only its second tab, Abril, has a column of comments.
  await importing.choose(join(import.meta.dirname, 'support', 'hojas.xlsx'));
  await importing.column('Medio').selectOption('channel');
  await expect(page.getByRole('cell', { name: 'vecina' })).toBeVisible();
  await expect(page.getByRole('cell', { name: 'Venía bien doradita' })).toBeVisible();
  await expect(importing.column('Comentario')).toHaveValue('comment');
  await shell.inspect('tabs');

  await page.getByLabel('Ver las columnas de').selectOption('Hoja Abril');
  await importing.column('Medio').selectOption('No se usa');
  await expect(importing.column('Medio')).toHaveValue('');
  await page.getByLabel('Ver las columnas de').selectOption('Hoja Marzo');
  await expect(importing.column('Medio')).toHaveValue('channel');
  await expect(importing.column('Comentario')).toBeHidden();
});

test('each column of statuses or names is set by itself', async ({ page, importing }) => {
  await importing.choose(
    csv('marzo.csv', [
      'Pedido,Fecha,Uno,Otro,Total,Estado del pedido,Estado del pago,Comentario',
      'A1,2026-03-13,Olga Ferrer,Tito Bustos,400,entregado,cancelado,De Olga Ferrer para Tito Bustos',
    ]),
  );
  const rows = page.getByRole('table');
  await expect(rows).toContainText(/cancelado/i);
  await importing.column('Estado del pago').selectOption('No se usa');
  await expect(rows).not.toContainText(/cancelado/i);
  await importing.column('Uno').selectOption('name');
  await importing.column('Otro').selectOption('name');
  await expect(rows).toContainText('De [nombre] para [nombre]');
  await expect(importing.column('Estado del pedido')).toHaveValue('status');
  await expect(importing.column('Estado del pago')).toHaveValue('');
});

test('the other date order replaces rows that have no id', async ({ page, shell, importing }) => {
  const sheet = csv('abril.csv', ['Fecha,Producto,Total', '03/04/2026,Concha,20', '11/04/2026,Rosca,300']);
  await importing.choose(sheet);
  await importing.button('4 de marzo de 2026').click();
  await importing.start();
  await importing.expectReceipt();

  await importing.drop(sheet);
  await page.getByText('Cómo se leyó').click();
  await page.getByRole('combobox', { name: 'Fechas' }).selectOption('dmy');
  await expect(page.getByText('Ya tenías 2 de estas filas, leídas de otra manera')).toBeVisible();
  await expect(importing.stat('Nuevas')).toHaveText('0');
  await expect(importing.stat('Con cambios')).toHaveText('2');
  await shell.inspect('reread');
});

test('a new name renames her shop, and another shop is asked for apart', async ({ page, shell, importing }) => {
  const sheet = csv('marzo.csv', [header, 'A1,2026-03-13,Concha,20']);
  await importing.whole(sheet);
  await importing.drop(sheet);
  await page.getByText('Cómo se leyó').click();
  await page.getByLabel('Tienda u origen').fill('Centro');
  await page.keyboard.press('Tab');
  await expect(page.getByText(/Una fila por pedido · Centro/)).toBeVisible();
  await expect(importing.stat('Nuevas')).toHaveText('0');
  await shell.inspect('rename');
  await importing.start();
  await expect(shell.title).toHaveText('No hubo nada nuevo que guardar');

  await importing.drop(sheet);
  await page.getByText('Cómo se leyó').click();
  await expect(page.getByLabel('Tienda u origen')).toHaveValue('Centro');
  await importing.button('Es otra tienda').click();
  await page.getByLabel('Nombre de la otra tienda').fill('Norte');
  await page.keyboard.press('Enter');
  await expect(importing.stat('Nuevas')).toHaveText('1');
});

test('the receipt says so when no order was saved', async ({ page, shell, importing }) => {
  await importing.choose(csv('marzo.csv', [header, 'A1,2026-03-13,Concha,ochenta']));
  await importing.button(/^Seguir sin esas filas/).click();
  await importing.start();
  await expect(shell.title).toHaveText('No se guardó ningún pedido');
  await expect(page.getByText('tanda guardada')).toBeHidden();
  await shell.inspect('nothing');
});

test('mixed dates are asked as such, and her answer outlives a visit to Settings', async ({
  page,
  shell,
  importing,
}) => {
  await importing.choose(csv('marzo.csv', [header, 'A1,25/03/2026,Concha,20', 'A2,03/26/2026,Dona,15']));
  await expect(page.getByRole('heading', { name: 'Tus fechas vienen escritas de dos maneras' })).toBeVisible();
  await shell.inspect('mixed');
  await importing.button('Como en 25/03/2026').click();
  await expect(importing.stat('Por corregir')).toHaveText('1');
  await shell.open('Ajustes');
  await expect(shell.title).toHaveText('Ajustes');
  await shell.open('Importar');
  await expect(page.getByRole('cell', { name: '25 mar 2026' })).toBeVisible();
});

test('a sheet with no header says so', async ({ page, importing }) => {
  await importing.choose(csv('marzo.csv', ['P-1,13/03/2026,44.50', 'P-2,14/03/2026,22.00']));
  await page.getByText('Sin encabezados').click();
  await expect(page.getByLabel('Fila de encabezados')).toBeEmpty();
});
