import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

const products = ['Pastel de chocolate', 'Hogaza de masa madre', 'Rosca de canela', 'Pan de elote'];

/** A morning on which a webhook wrote 10 orders of 100 pesos in 28 rows. The first, at 10:03, came three times. */
const morning = [3, 4, 2, 1, 4, 3, 5, 2, 1, 3].flatMap((times, order) =>
  Array.from({ length: times }, (_, retry) => {
    const at = new Date(Date.UTC(2026, 1, 28, 10, 3 + order * 4, retry * 17)).toISOString().slice(0, 19);
    return `W-${4100 + order},${at.replace('T', ' ')},${products[order % 4]},100,55000000${10 + order}`;
  }),
);
const header = 'Pedido,Fecha,Producto,Total,Teléfono';

test('copies are shown, one is restored, and the report has her times', async ({ page, shell, importing }) => {
  const card = (name: string) => page.getByRole('region', { name });
  await expect(shell.title).toBeVisible();
  await expect(page.getByRole('navigation')).not.toContainText('Repetidos');
  await importing.whole(csv('pedidos.csv', [header, ...morning]));
  await shell.button('Ver pedidos repetidos').click();
  await expect(page.getByText('28 filas por 10 pedidos reales')).toBeVisible();
  await expect(shell.stat('Clientes afectados')).toHaveText('8');
  await expect(shell.stat('Ventas que se habrían inflado')).toHaveText('$1,800.00');
  await shell.inspect('repeats');
  await shell.button('Ver tabla').click();
  await expect(card('Filas y pedidos reales').getByRole('row', { name: '10:00' })).toHaveText(/10:00\s*1\s*2/);

  const toClean = page.getByRole('list', { name: 'pedidos.csv' }).getByRole('listitem');
  await expect(toClean.first()).toHaveText('3–4');
  await shell.button('Recuperar').first().click();
  await expect(shell.dialog).toContainText('¿La fila 3 era un pedido real?');
  await shell.button('Sí, recuperarla').click();
  await expect(page.getByText('28 filas por 11 pedidos reales')).toBeVisible();
  await expect(toClean.first()).toHaveText('4');
  await page.getByText('Recuperada').scrollIntoViewIfNeeded();
  await shell.inspect('repeats-copies');

  await shell.button('Escribir informe').click();
  await page.getByLabel('Cuándo se notó: hora').fill('09:41');
  await shell.button('Guardar informe').click();
  await expect(shell.alert).toContainText('anterior a la primera copia');
  await page.getByLabel('Cuándo se notó: hora').fill('10:41');
  const started = page.waitForEvent('download');
  await shell.button('Guardar informe').click();
  const report = await started;
  expect(report.suggestedFilename()).toBe('tanda-incidente-2026-02-28.md');
  expect(await readFile(await report.path(), 'utf8')).toContain('| 38 min |');
  await shell.inspect('repeats-report');
  await shell.button('Listo').click();

  await shell.open('Importar');
  await shell.button('Importar otro').click();
  const later = ['W-5000,2026-03-20 09:00:00,Bolillo,5,', 'W-5000,2026-03-20 09:00:09,Bolillo,8,'];
  await importing.whole(csv('pedidos.csv', [header, ...morning, ...later]));
  await shell.open('Historial');
  await shell.button('Revisar').first().click();
  await expect(card('Para limpiar tu hoja')).toContainText('1 copia con diferencias');
  await shell.inspect('repeats-differing');
  await shell.button('Es copia').click();
  await expect(page.getByText('Copia con diferencias')).toHaveCount(0);
  await page.getByLabel('Incidente').selectOption({ label: '28 de febrero de 2026' });
  await expect(page.getByText('28 filas por 11 pedidos reales')).toBeVisible();
  await page.getByText('W-4101').click();
  await page.getByRole('group', { name: 'W-4101' }).getByRole('button').first().click();
  await shell.button('Sí, recuperarla').click();
  await expect(page.getByRole('group', { name: 'W-4101' }).getByText('Recuperada')).toBeVisible();
  await shell.button('Escribir informe').click();
  await expect(page.getByLabel('Cuándo se notó: hora')).toHaveValue('10:41');
});

test('in a sheet with no id she decides on the suspects', async ({ page, shell, importing }) => {
  const rows = morning.slice(0, 7).map((row) => row.replace(/^[^,]+,/, ''));
  await importing.whole(csv('ventas.csv', ['Fecha,Producto,Total,Teléfono', ...rows]));
  await expect(page.getByText('5 pedidos parecen repetidos')).toBeVisible();
  await shell.open('Repetidos');
  await shell.button('Es real').first().click();
  await expect(page.getByText('Quedan 4 por decidir')).toBeVisible();
  await shell.inspect('repeats-suspects');
  await shell.button('Marcar 4 como copias').click();
  await expect(shell.stat('Ventas que se habrían inflado')).toHaveText('$400.00');
  await expect(page.getByRole('navigation').getByRole('img', { name: /pendiente/ })).toHaveCount(0);
  await shell.button('Cambiar').last().click();
  await expect(shell.stat('Ventas que se habrían inflado')).toHaveText('$300.00');
});

test('a copy is applied as a correction, and a restore is taken back', async ({ page, shell, importing }) => {
  const rows = ['W-1,2026-03-20 09:00:00,Pastel,450,', 'W-1,2026-03-20 09:30:00,Pastel,540,'];
  await importing.whole(csv('pedidos.csv', [header, ...rows, 'W-2,2026-03-20 10:00:00,Bolillo,5,']));
  await shell.open('Repetidos');
  const toClean = page.getByRole('list', { name: 'pedidos.csv' }).getByRole('listitem');
  await shell.button('Es la corrección').scrollIntoViewIfNeeded();
  await shell.inspect('repeats-correction');
  await shell.button('Es la corrección').click();
  await expect(page.getByRole('row', { name: 'La que cuenta' })).toContainText('$540.00');
  await expect(toClean).toHaveText('2');

  await shell.button('Recuperar').click();
  await shell.button('Sí, recuperarla').click();
  await expect(page.getByText('3 filas por 3 pedidos reales')).toBeVisible();
  await shell.button('Sí era copia').click();
  await expect(page.getByText('3 filas por 2 pedidos reales')).toBeVisible();
  await expect(shell.stat('Ventas que se habrían inflado')).toHaveText('$450.00');
});
