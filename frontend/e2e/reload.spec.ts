import { expect, test } from './support/fixtures';
import { bakery } from './support/sheets';

test('a reload keeps the filter', async ({ page, shell, importing, results }) => {
  await importing.whole(bakery(20));
  await shell.open('Comentarios');
  await results.filter('Producto').selectOption('Bolillo');
  await page.getByLabel('Filtrar por tono').selectOption('negativo');
  await page.reload();
  await expect(results.filter('Producto')).toHaveValue(/Bolillo/);
  await expect(page.getByLabel('Filtrar por tono')).toHaveValue('negativo');
});
