import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

test('the preview shows each branch, and fits a small window', async ({ page, importing }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  const rest = 'WhatsApp,Pastel de tres leches,1,450.00,5,Llegó a tiempo y estaba muy rico';
  await importing.drop(
    csv('ventas.csv', [
      'Folio,Fecha,Sucursal,Canal,Producto,Cantidad,Total,Calificación,Comentario',
      `P-000001,2026-03-13 10:15,Santa María,${rest}`,
      `P-000001,2026-03-13 11:40,Condesa,${rest}`,
    ]),
  );
  const table = page.getByRole('table');
  await expect(table.getByRole('cell', { name: /Santa María/ })).toBeVisible();
  await expect(table.getByRole('cell', { name: /Condesa/ })).toBeVisible();
  expect(await table.locator('..').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
