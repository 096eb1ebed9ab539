import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

const header = 'Pedido,Fecha,Producto,Total';

test('files dropped together take turns, and a bad one stops no other', async ({ page, shell, importing }) => {
  await importing.drop(
    csv('c.csv', [header, 'A2,2026-04-14,Dona,15']),
    csv('a.csv', [header, 'A1,2026-03-13,Concha,20']),
    csv('b.pdf', ['%PDF-1.7']),
  );
  await expect(page.getByText('a.csv · archivo 1 de 3')).toBeVisible();
  await importing.start();
  await importing.button('Seguir con el archivo 2 de 3').click();
  await expect(importing.alert).toContainText('Este es un PDF');
  await importing.button('Omitir este archivo').click();
  await expect(page.getByText('c.csv · archivo 3 de 3')).toBeVisible();
  await importing.start();
  await importing.expectReceipt();
  await shell.open('Resultados');
  await expect(importing.stat('Pedidos')).toHaveText('2');
});

test('a corrected row with no id replaces the one that she removes', async ({ page, importing }) => {
  const sheet = (pesos: number) => ['Fecha,Producto,Total', '2026-03-13,Concha,20', `2026-03-14,Dona,${pesos}`];
  await importing.whole(csv('marzo.csv', sheet(15)));
  await importing.drop(csv('corregido.csv', sheet(18)));
  const absent = page.getByRole('region', { name: '1 fila que ya tenías no viene en este archivo' });
  await expect(absent.getByRole('cell', { name: '$15.00' })).toBeVisible();
  await absent.getByRole('radio', { name: 'Quitar' }).check();
  await importing.button('Importar y quitar 1 fila').click();
  await importing.button('Ver resultados').click();
  await expect(importing.stat('Pedidos')).toHaveText('2');
});

test('the preview opens its changes, and the lines that orders would lose', async ({ page, importing }) => {
  const conchas = (pesos: number) => Array.from({ length: 1001 }, (_, n) => `A${n},2026-03-13,Concha,${pesos}`);
  const donas = Array.from({ length: 1001 }, (_, n) => `A${n},2026-03-13,Dona,15`);
  await importing.whole(csv('marzo.csv', [header, ...conchas(20), ...donas]));
  await importing.drop(csv('abril.csv', [header, ...conchas(25), ...donas.slice(1)]));
  await importing.button('Con cambios 1,001').click();
  await expect(importing.dialog).toContainText('las primeras 1,000 de 1,001 filas');
  await importing.button('Siguientes').click();
  await expect(importing.dialog.getByRole('row', { name: /A10 / })).toContainText('$25.00');
  await page.keyboard.press('Escape');
  await importing.button('Ver cuáles').click();
  await expect(importing.dialog.getByRole('cell')).toHaveText(['A0', '13 mar 2026', 'Dona', '$15.00']);
});

test('the second month is one drop and one click', async ({ page, importing }) => {
  const hers = 'Pedido,Fecha,Producto,Total,Dejó';
  await importing.choose(csv('marzo.csv', [hers, 'A1,03/04/2026,Concha,20,12']));
  await importing.button('4 de marzo de 2026').click();
  await expect(page.getByRole('cell', { name: '$20.00' })).toBeVisible();
  await importing.column('Dejó').selectOption('total');
  await expect(page.getByRole('cell', { name: '$12.00' })).toBeVisible();
  await importing.start();
  await importing.expectReceipt();

  await importing.drop(csv('abril.csv', [hers, 'A2,04/05/2026,Dona,15,9']));
  await importing.start();
  await importing.expectReceipt();
  await importing.button('Nuevas 1').click();
  await expect(importing.dialog.getByRole('row').last()).toContainText(/5 abr 2026.*\$9\.00/s);
});
