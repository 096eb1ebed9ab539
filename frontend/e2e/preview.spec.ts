import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

const header = 'Pedido,Fecha,Producto,Total,Comentario';

test('the receipt accounts for every row, and her text stays text', async ({ page, shell, importing }) => {
  await importing.drop(
    csv('marzo.csv', [
      header,
      'A1,2026-03-13,Concha,20.00,Llámenme al 55 1234 5678',
      'A2,2026-03-14,Bolillo,5.00,<b>muy</b> rico',
      'A3,2026-03-15,Rosca,ochenta,',
      'A4,2026-03-16,Dona,15.00,',
      'Total,,,120.00,',
    ]),
  );
  await expect(page.getByRole('table').locator('mark')).toHaveText('[teléfono]');
  await expect(page.getByRole('cell', { name: '<b>muy</b> rico' })).toBeVisible();
  await expect(page.locator('body')).not.toContainText('1234');

  await importing.button(/^Las ventas están bien/).click();
  await importing.start();
  await importing.expectReceipt();
  await expect(page.getByText('suman $40.00 y tu fila de totales dice $120.00')).toBeVisible();
  await shell.inspect('receipt');
  await importing.button('Por corregir 1').click();
  await expect(importing.dialog).toContainText('«ochenta» no es un importe');
  await shell.inspect('rejected');
  await page.keyboard.press('Escape');
  await expect(importing.button('Por corregir 1')).toBeFocused();
});

test('an ambiguous date is asked with her own value', async ({ page, shell, importing }) => {
  await importing.choose(csv('abril.csv', [header, 'A1,03/04/2026,Concha,20,']));
  await expect(page.getByRole('heading', { name: '¿Qué fecha es 03/04/2026?' })).toBeVisible();
  await expect(importing.button(/^Importar/)).toBeDisabled();
  await shell.inspect('question');
  await importing.button('3 de abril de 2026').click();
  await expect(page.getByRole('cell', { name: '3 abr 2026' })).toBeVisible();
});

test('a column that she sets aside is not stored', async ({ page, importing }) => {
  await importing.choose(csv('marzo.csv', [header, 'A1,2026-03-13,Concha,20,Muy rica']));
  await expect(page.getByRole('cell', { name: 'Muy rica' })).toBeVisible();
  await importing.column('Comentario').selectOption('No se usa');
  await expect(page.getByRole('cell', { name: 'Muy rica' })).toBeHidden();
  await importing.start();
  await importing.button('Ver resultados').click();
  await expect(page.getByText('Tus pedidos no traen comentarios')).toBeVisible();
});

test('a second month shows each change before it is written', async ({ page, shell, importing }) => {
  const kept = 'A1,2026-03-13,Concha,20.00,';
  await importing.whole(csv('marzo.csv', [header, kept, 'A2,2026-03-14,Bolillo,5.00,']));
  await importing.drop(csv('abril.csv', [header, kept, 'A2,2026-03-14,Bolillo,7.00,', 'A3,2026-04-20,Dona,15.00,']));
  await expect(page.getByRole('deletion')).toContainText('$5.00');
  await expect(page.getByRole('insertion')).toContainText('$7.00');
  for (const label of ['Nuevas', 'Con cambios', 'Sin cambios']) await expect(importing.stat(label)).toHaveText('1');
  await page.getByText('Cómo se leyó').click();
  await shell.inspect('changes');
});

test('known numbers with other dates can be another shop', async ({ page, shell, importing }) => {
  const month = (month: string) => [header, ...[1, 2, 3, 4].map((n) => `${n},2026-${month}-1${n},Concha,20,`)];
  await importing.whole(csv('centro.csv', month('03')));
  await importing.drop(csv('norte.csv', month('04')));
  await expect(page.getByRole('heading', { name: /Ya tienes un pedido \d, con otra fecha/ })).toBeVisible();
  await shell.inspect('reused');
  await importing.button('Es otra tienda').click();
  await page.getByLabel('Nombre de la otra tienda').fill('Norte');
  await page.keyboard.press('Enter');
  await expect(importing.stat('Nuevas')).toHaveText('4');
});

test('a file that is no spreadsheet is refused, and another can be chosen', async ({ shell, importing }) => {
  await importing.choose(csv('menu.pdf', ['%PDF-1.7']));
  await expect(importing.alert).toContainText('Este es un PDF');
  await shell.inspect('refused');
  await importing.choose(
    csv('marzo.csv', [header, 'A1,2026-03-13,Concha,20,']),
    importing.button('Elegir otro archivo'),
  );
  await expect(importing.stat('Nuevas')).toHaveText('1');
});

test('the sample is kept apart from her data', async ({ page, shell, importing }) => {
  await importing.button('Probar con datos de ejemplo').click();
  await expect(page.getByText('Estás viendo datos de ejemplo.')).toBeVisible();
  await expect(importing.stat('Nuevas')).toBeVisible();
  await shell.inspect('sample');
  await importing.start();
  await importing.expectReceipt();
  await importing.button('Salir del ejemplo').click();
  await expect(shell.title).toHaveText('Descubre qué dicen tus clientes');
  await shell.open('Clasificar');
  await expect(page.getByText('Todavía no hay comentarios')).toBeVisible();
  await shell.inspect('empty');
});

test('she chooses the sheets of a workbook', async ({ page, importing }) => {
  // Its tabs are Marzo, with two orders, Abril, with three, and Resumen.
  await importing.choose(join(import.meta.dirname, 'support', 'meses.xlsx'));
  await expect(importing.stat('Nuevas')).toHaveText('5');
  await expect(page.getByText('No se tomaron estas hojas: Resumen')).toBeVisible();
  await importing.button('Cambiar las hojas').click();
  await expect(page.getByRole('checkbox', { name: 'Resumen' })).not.toBeChecked();
  await page.getByRole('checkbox', { name: 'Abril' }).click();
  await expect(importing.stat('Nuevas')).toHaveText('2');
});

test('she changes how a text file is read', async ({ page, importing }) => {
  const lines = ['A1,03/04/2026,Piña,20,', 'A1,03/04/2026,Piña,20,'];
  await importing.choose(
    csv('marzo.csv', [header, 'A0,01/02/2026,Dona,15,', 'Folio,Fecha,Producto,Importe,Notas', ...lines]),
  );
  await importing.button(/de febrero de 2026/).click();
  await page.getByText('Cómo se leyó').click();
  const cell = (name: string) => page.getByRole('cell', { name }).first();

  await page.getByLabel('Fila de encabezados').fill('3');
  await page.keyboard.press('Tab');
  await expect(importing.column('Folio')).toHaveValue('id');
  await expect(importing.stat('Nuevas')).toHaveText('1');

  await page.getByRole('combobox', { name: 'Cada fila es' }).selectOption('lines');
  await expect(importing.stat('Nuevas')).toHaveText('2');

  await expect(cell('3 abr 2026')).toBeVisible();
  await page.getByRole('combobox', { name: 'Fechas' }).selectOption('mdy');
  await expect(cell('4 mar 2026')).toBeVisible();

  await page.getByRole('combobox', { name: 'Acentos y eñes' }).selectOption('macintosh');
  await expect(cell('Pi√±a')).toBeVisible();
});

test('a wide sheet fits small and large windows', async ({ page, shell, importing }, info) => {
  await importing.choose(
    csv('marzo.csv', [
      'Pedido,Fecha,Canal,Producto,Cantidad,Total,Calificación,Comentario',
      'P-1001,2026-03-13,WhatsApp,Concha de vainilla,12,1240.00,5,Llegó tarde pero todo estaba muy rico y bien empacado para la fiesta',
      'P-1002,2026-03-14,Mostrador,Pastel de tres leches,1,480.00,4,',
    ]),
  );
  const rows = page.getByRole('group', { name: 'Así se van a guardar' });
  for (const width of [1024, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => rows.evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
    await page.screenshot({ path: info.outputPath(`wide-${width}.png`) });
  }
  await shell.inspect('wide');
});
