import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

const days = [13, 14, 15, 16, 17, 18, 19, 20];

test('a doubt is answered before importing, and not asked next month', async ({ page, shell, importing }) => {
  const month = (month: string) =>
    csv(`${month}.csv`, [
      'Fecha,Producto,Importe,Monto',
      ...days.map((day) => `2026-${month}-${day},Rosca,${day * 10},${300 - day * 7}`),
    ]);
  await importing.drop(month('03'));
  await expect(importing.summary).toContainText('8 ventas de marzo de 2026');
  await expect(importing.button(/^Importar/)).toBeDisabled();
  await expect(importing.button(/Importe.*\$1,320\.00/)).toBeVisible();
  await shell.inspect('doubt');
  await importing.button(/Monto.*\$1,476\.00/).click();
  await expect(importing.summary).toHaveText('8 ventas de marzo de 2026, $1,476.00, de la columna Monto.');
  await importing.start();
  await importing.expectReceipt();

  await importing.drop(month('04'));
  await expect(importing.summary).toHaveText('8 ventas de abril de 2026, $1,476.00, de la columna Monto.');
  await expect(importing.button('Importar 8 filas')).toBeFocused();
  await page.keyboard.press('Enter');
  await importing.expectReceipt();
});

test('a book’s expenses are left out, and she chooses which rows count', async ({ page, shell, importing }) => {
  await importing.drop(
    csv('libro.csv', [
      'Fecha,Tipo,Concepto,Importe',
      ...days.map((day) => `2026-03-${day},Venta,Banquete,150000000`),
      '2026-04-21,Venta,Bolillos,500',
      '2026-04-22,Gasto,Harina,900',
      '2026-04-23,Gasto,Gas,100',
    ]),
  );
  await expect(importing.summary).toHaveText(
    '9 ventas de marzo a abril de 2026, $1,200,000,500.00, de la columna Importe.',
  );
  await expect(page.getByText('No cuentan las filas con «Gasto» en Tipo.')).toBeVisible();
  await expect(page.getByLabel('Ver las columnas de')).toBeHidden();
  await shell.inspect('expenses');
  await importing.button('Omitidas 2').click();
  await expect(importing.dialog).toContainText(/Harina.*Parece un gasto/);
  await page.keyboard.press('Escape');

  await importing.button('Cambiar las filas que cuentan').click();
  await page.getByRole('checkbox', { name: 'Venta' }).uncheck();
  await expect(importing.button('Aplicar')).toBeDisabled();
  await page.getByRole('checkbox', { name: 'Gasto' }).check();
  await shell.inspect('filters');
  await importing.button('Aplicar').click();
  await expect(importing.summary).toContainText('$1,000.00');
  await expect(page.getByText('No cuentan las filas con «Venta» en Tipo.')).toBeVisible();
});

test('reviews have stars, rough dates and no sales, and an author can be erased', async ({
  page,
  shell,
  importing,
}) => {
  await importing.drop(
    csv('opiniones.csv', [
      'Autor,Estrellas,Fecha,Título,Reseña',
      'Olga Ferrer,5 estrellas,2019-11,Volveré,Las conchas estaban deliciosas y recién hechas',
      'Tito Bustos,2 estrellas,2019-12,Lento,Tardaron mucho en atenderme y el café llegó frío',
      'Nora Quiles,4 estrellas,2020-02,Bien,Buen pan aunque un poco caro para la zona',
    ]),
  );
  const main = page.getByRole('main');
  const ofSales = /pedido|venta|importe|\$/i;
  await expect(importing.summary).toHaveText('3 reseñas de noviembre de 2019 a febrero de 2020.');
  await expect(page.getByRole('row', { name: /nov 2019/ })).toContainText(/(?<!\d )nov 2019\s*5\s★/);
  await expect(main).not.toContainText(ofSales, { useInnerText: true });
  await shell.inspect('reviews');
  await importing.start();
  await expect(shell.title).toHaveText('Tus reseñas están guardadas');
  await expect(main).not.toContainText(ofSales);
  await shell.inspect('reviews-receipt');
  await importing.button('Ver resultados').click();
  await expect(importing.stat('Comentarios')).toHaveText('3');
  await expect(page.getByRole('img', { name: '3.7 de 5' })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Ventas' })).toBeHidden();
  await expect(main.getByText('dic 2019', { exact: true }).first()).toBeVisible();
  await shell.inspect('reviews-results');

  await shell.open('Ajustes');
  await page.getByRole('radio', { name: 'Por autor de reseña' }).check();
  await page.getByLabel('Nombre del autor').fill('tito bustos');
  await importing.button('Buscar cliente').click();
  await expect(shell.dialog).toContainText('Ese nombre firma 1 reseña.');
  await shell.inspect('erase-author');
  await importing.button('Borrar para siempre').click();
  await expect(page.getByText('El cliente quedó borrado')).toBeVisible();
  await shell.open('Comentarios');
  await expect(main.getByText('nov 2019', { exact: true }).first()).toBeVisible();
  await expect(main).not.toContainText('Tardaron mucho');
});

for (const [choice, action, orders] of [
  ['Quitar', 'Importar y quitar 1 fila', '7'],
  ['Conservar', 'Importar', '8'],
] as const) {
  test(`an order that she deleted from her sheet: ${choice}`, async ({ page, shell, importing }) => {
    const sheet = (days: number[]) =>
      csv('marzo.csv', ['Pedido,Fecha,Producto,Total', ...days.map((day) => `A${day},2026-03-${day},Concha,20`)]);
    await importing.whole(sheet(days));
    await importing.drop(sheet(days.filter((day) => day !== 15)));
    const absent = page.getByRole('region', { name: '1 fila que ya tenías no viene en este archivo' });
    await expect(absent.getByRole('cell', { name: 'A15' })).toBeVisible();
    await expect(absent.getByRole('radio', { name: 'Conservar' })).not.toBeChecked();
    await absent.getByRole('radio', { name: choice }).check();
    if (choice === 'Quitar') await shell.inspect('absent');
    await importing.button(action).click();
    await importing.expectReceipt();
    await expect(absent).toBeHidden();
    await importing.button('Ver resultados').click();
    await expect(importing.stat('Pedidos')).toHaveText(orders);
  });
}

test('a missing year is asked for once', async ({ page, shell, importing }) => {
  await importing.drop(csv('libreta.csv', ['Fecha,Producto,Total', ...days.map((day) => `${day} de marzo,Concha,20`)]));
  await expect(page.getByRole('heading', { name: '¿De qué año es «13 de marzo»?' })).toBeVisible();
  await shell.inspect('year');
  await importing.button('Otro año').click();
  await importing.dialog.getByLabel('Año', { exact: true }).fill('2021');
  await page.keyboard.press('Enter');
  await expect(importing.summary).toContainText('8 ventas de marzo de 2021');
});
