import type { Page } from '@playwright/test';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ImportPage } from './pages/import';
import { expect, test } from './support/fixtures';
import type { Rows } from './support/workbook';

/** Orders of 50 pesos each, ten a day. */
function orders(count: number): Rows {
  const rows = Array.from({ length: count }, (_, index) => {
    const date = new Date(Date.UTC(2025, 0, 1 + Math.floor(index / 10))).toISOString().slice(0, 10);
    return [`P-${index + 1}`, date, ['Concha', 'Bolillo', 'Rosca'][index % 3] ?? '', 50, `55${10_000_000 + index}`];
  });
  return [['Pedido', 'Fecha', 'Producto', 'Total', 'Teléfono'], ...rows];
}

async function paste(page: Page, link: string) {
  await page.getByLabel('Pega el enlace de tu hoja de Google').fill(link);
  await page.keyboard.press('Enter');
}

async function importToResults(importing: ImportPage) {
  await importing.start();
  await importing.expectReceipt();
  await importing.button('Ver resultados').click();
}

test('she connects a sheet, sees it grow, decides on lost rows and disconnects it', async ({
  page,
  google,
  importing,
  results,
  shell,
}) => {
  google.rows = orders(30);
  await shell.inspect('start');
  await paste(page, 'mis pedidos');
  await expect(importing.alert).toContainText('enlace');
  await shell.inspect('wrong-link');

  await paste(page, google.link);
  await expect(importing.summary).toContainText('30');
  await expect(page.getByText('Quien tenga el enlace puede ver toda tu hoja')).toBeVisible();
  await shell.inspect('preview');
  await importToResults(importing);
  await expect(results.stat('Pedidos')).toHaveText('30');
  await expect(page.getByRole('group', { name: 'Qué tan al día' })).toContainText('se actualizó hace un momento');

  google.rows = orders(42);
  await results.button('Actualizar ahora').click();
  await expect(results.stat('Pedidos')).toHaveText('42');
  await shell.inspect('results');

  google.rows.splice(10, 2);
  await results.button('Actualizar ahora').click();
  await expect(results.button('Revisar los cambios')).toBeVisible();
  await expect(results.stat('Pedidos')).toHaveText('42');
  await shell.inspect('held');
  await results.button('Revisar los cambios').click();
  await page.getByRole('radio', { name: /^Quitar/ }).check();
  await importing.button(/^Importar y quitar/).click();
  await importing.button('Ver resultados').click();
  await expect(results.stat('Pedidos')).toHaveText('40');
  await expect(results.button('Revisar los cambios')).toBeHidden();

  await shell.open('Ajustes');
  const section = page.getByRole('region', { name: 'Hojas de Google' });
  const saved = page.waitForResponse('**/api/sheets/interval');
  await section.getByLabel('Cada cuánto revisar').selectOption('Cada 5 minutos');
  await saved;
  await page.reload();
  await expect(section.getByLabel('Cada cuánto revisar')).toHaveValue('often');
  google.access = 'deleted';
  await section.getByRole('button', { name: 'Actualizar ahora' }).click();
  await expect(section).toContainText('No se pudo actualizar');
  await section.scrollIntoViewIfNeeded();
  await shell.inspect('settings');

  await section.getByRole('button', { name: 'Desconectar' }).click();
  await shell.dialog.getByRole('button', { name: 'Desconectar' }).click();
  await expect(section).toContainText('No has conectado ninguna');
  await shell.open('Resultados');
  await expect(results.stat('Pedidos')).toHaveText('40');
  await expect(results.button('Actualizar ahora')).toBeHidden();
});

test('a private sheet opens the guide, and is refreshed when Tanda opens', async ({
  page,
  google,
  tanda,
  importing,
  results,
  shell,
}) => {
  google.rows = orders(30);
  google.access = 'account';
  await paste(page, google.link);
  await expect(shell.dialog.getByRole('alert')).toBeVisible();
  await shell.inspect('guide-shared');

  await shell.dialog.getByRole('radio', { name: 'En privado' }).check();
  const path = join(tanda.home, 'cuenta.json');
  await shell.dialog.getByLabel('Ruta del archivo de clave').fill(path);
  await page.keyboard.press('Enter');
  await expect(shell.dialog.getByRole('alert')).toBeVisible();
  await expect(shell.dialog.getByRole('button', { name: 'Conectar hoja' })).toBeDisabled();
  await writeFile(path, google.accountFile());
  await page.keyboard.press('Enter');
  await expect(shell.dialog.getByLabel('Dirección de la cuenta de servicio')).toHaveValue(google.accountAddress);
  await shell.inspect('guide-private');

  await shell.dialog.getByRole('button', { name: 'Conectar hoja' }).click();
  await expect(importing.summary).toContainText('30');
  await expect(page.getByText('Quien tenga el enlace')).toBeHidden();
  await importToResults(importing);

  google.rows = orders(35);
  await tanda.killAndReopen();
  await shell.open('Resultados');
  await expect(results.stat('Pedidos')).toHaveText('35');
});

test('a killed import of a sheet resumes without the link', async ({ page, google, tanda, importing, results }) => {
  google.rows = orders(3000);
  await paste(page, google.link);
  await importing.startSlowly(2);
  await importing.button('Pausar').click();
  await expect(importing.unfinished).toBeVisible();
  await tanda.killAndReopen();

  await importing.button('Reanudar').click();
  await importing.expectReceipt();
  await importing.button('Ver resultados').click();
  await expect(results.stat('Pedidos')).toHaveText('3,000');
  await expect(results.button('Actualizar ahora')).toBeVisible();
});
