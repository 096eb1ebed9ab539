import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

const orders = csv('caja.csv', [
  'Pedido,Fecha,Sucursal,Producto,Total,Calificación,Comentario',
  'C1,2026-05-03,Centro,Concha,200,5,Todo delicioso',
  'C2,2026-05-06,Centro,Dona,100,2,El pedido llegó muy tarde',
  'N1,2026-05-06,Norte,Dona,50,1,Vi una cucaracha en la vitrina',
  'X1,2026-05-10,,Rol,30,,',
]);

const reviews = csv('google.csv', [
  'Review ID,Autor,Fecha,Sucursal,Estrellas,Reseña',
  'r1,Ana,2026-05-02,Centro,1,La comida llegó fría',
  'r2,Luis,2026-05-04,Norte,5,Todo delicioso',
  'r3,Eva,2026-05-09,Norte,2,El mesero fue grosero',
]);

test('branches are compared, and a source is renamed', async ({ page, shell, importing, results }) => {
  await importing.whole(orders);
  await importing.drop(reviews);
  await importing.start();
  await importing.expectReceipt();
  await shell.open('Resultados');
  await results.show('Sucursales');
  const branches = results.card('Por sucursal');
  await expect(branches.getByRole('rowheader')).toHaveText(['Centro', 'Norte', 'Sin sucursal']);
  await expect(branches.getByRole('row', { name: 'Centro' })).toContainText(/\$300\s+2 pedidos.*2\.7 ★/s);
  await expect(branches.getByRole('row', { name: 'Norte' })).toContainText('Urgente');
  await shell.inspect('places');

  await results.filter('Origen').selectOption('google');
  await results.button('Cambiar el nombre de google').click();
  await results.dialog.getByLabel('Nombre').fill('Cája');
  await page.keyboard.press('Enter');
  await expect(results.alert).toContainText('Ya importaste algo con el nombre «caja»');
  await shell.inspect('rename');
  await results.dialog.getByLabel('Nombre').fill('Google Maps');
  await page.keyboard.press('Enter');
  await expect(results.card('Por origen').getByRole('rowheader')).toHaveText(['Google Maps']);
  await expect(results.filter('Origen').getByRole('option')).toHaveText(['Todos los orígenes', 'caja', 'Google Maps']);

  await results.figure('Por sucursal', 'Norte, Quejas').click();
  await expect(page.getByRole('main')).toContainText(/Reseña · 9 may 2026 · Norte/);
  await expect(page.getByRole('main')).not.toContainText(/Pedido r\d|llegó fría/);
  await results.button(/Quitar.*Norte/).click();
  await expect(page.getByRole('main')).toContainText('llegó fría');
  await results.filter('Sucursal').selectOption('Centro');
  await expect(page.getByRole('main')).not.toContainText('grosero');
});

test('with only reviews, no screen speaks of orders or sales', async ({ page, shell, importing, results }) => {
  const expectNoSales = async (shown: string) => {
    await expect(page.locator('body')).toContainText(shown);
    // "Pedidos equivocados" is a problem, which a review may well name.
    await expect
      .soft(page.locator('body'))
      .not.toContainText(/\b(pedidos?|ventas?)\b(?! equivocados)/i, { useInnerText: true });
  };
  await importing.whole(reviews);
  await expectNoSales('reseñas');
  await shell.open('Resultados');
  await expectNoSales('grosero');
  await results.show('Sucursales');
  await expectNoSales('Por sucursal');
  await results.button('Exportar').click();
  await expectNoSales('Semana');
  await page.keyboard.press('Escape');
  for (const [section, shown] of Object.entries({
    Comentarios: 'grosero',
    Clasificar: 'Claude',
    Historial: 'google.csv',
    Ajustes: 'Respaldo',
  })) {
    await shell.open(section);
    await expectNoSales(shown);
  }
});

test('all the tabs fit in a narrow window', async ({ page, shell, importing, results }) => {
  await importing.sample();
  await results.show('Sucursales');
  await expect(results.card('Por sucursal').getByRole('rowheader')).toHaveCount(3);
  await shell.inspect('sample');
  await page.setViewportSize({ width: 900, height: 640 });
  await expect(page.getByRole('radio', { name: 'Sucursales' })).toBeInViewport({ ratio: 1 });
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
});
