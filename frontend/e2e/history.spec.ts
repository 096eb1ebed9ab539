import type { Page } from '@playwright/test';
import { mkdir, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, goodKey, test } from './support/fixtures';
import { bakery, csv } from './support/sheets';

const header = 'Pedido,Fecha,Producto,Total,Comentario';
const march = csv('marzo.csv', [header, 'A1,2026-03-13,Concha,20,muy rica', 'A2,2026-03-14,Dona,15,llegó tarde']);
const april = csv('abril.csv', [header, 'A2,2026-03-14,Dona,18,llegó tarde', 'A3,2026-04-15,Rol,38,']);

const entry = (page: Page, name: string) => page.getByRole('main').getByRole('listitem', { name }).first();

test('an import is undone, corrected rows included, and imported again', async ({ page, shell, importing }) => {
  await shell.open('Historial');
  await expect(page.getByText('Aún no ha pasado nada')).toBeVisible();
  await shell.inspect('history-empty');
  await shell.button('Importar un archivo').click();
  await importing.whole(march);
  await importing.drop(april);
  await importing.start();
  await importing.expectReceipt();

  await shell.open('Historial');
  await entry(page, 'abril.csv').getByRole('button', { name: 'Ver filas' }).click();
  await shell.button('Con cambios 1').click();
  await expect(shell.dialog.getByRole('row').last()).toContainText('$18.00');
  await page.keyboard.press('Escape');

  await entry(page, 'abril.csv').getByRole('button', { name: 'Deshacer' }).click();
  await expect(shell.dialog.getByRole('listitem')).toHaveText([/Se quita 1 fila/, /1 fila vuelve a su valor/]);
  await shell.inspect('history-undo');
  await shell.button('Deshacer importación').click();
  await expect(entry(page, 'abril.csv')).toContainText('Deshecho');
  await expect(entry(page, 'marzo.csv').getByRole('button', { name: 'Deshacer' })).toBeVisible();
  await shell.inspect('history-undone');
  await shell.open('Resultados');
  await page.getByRole('radiogroup').getByText('Ventas').click();
  await expect(shell.stat('Pedidos')).toHaveText('2');
  await expect(shell.stat('Ventas')).toContainText('$35');

  await importing.drop(april);
  await importing.start();
  await importing.expectReceipt();
  await expect(importing.stat('Nuevas')).toHaveText('1');
  await expect(importing.stat('Con cambios')).toHaveText('1');
});

test('imports, batches and alerts share one list', async ({ page, shell, importing, classify, settings }) => {
  await importing.whole(march);
  await importing.button('Ver cuánto cuesta clasificar').click();
  await classify.button('Clasificar todos').click();
  await settings.enterKey(goodKey);
  await classify.agree();
  await classify.collect();
  const retried = 'A4,2026-04-16,Pastel,450,';
  await importing.drop(csv('formulario.csv', [header, retried, retried, retried, 'A5,2026-04-17,Rol,38,']));
  await importing.start();
  await importing.expectReceipt();

  await shell.open('Historial');
  await expect(entry(page, '2 comentarios enviados a Claude')).toContainText('Costó');
  await expect(page.getByRole('img', { name: '1 aviso pendiente' })).toBeVisible();
  await entry(page, 'formulario.csv').getByRole('button', { name: 'Ver filas' }).click();
  await expect(entry(page, 'formulario.csv')).toContainText('4 filas: 2 nuevas, 2 repetidas');
  await shell.inspect('history');

  await page.getByText('Avisos', { exact: true }).click();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(1);
  await shell.button('Marcar como visto').click();
  await expect(entry(page, 'Pedidos repetidos')).toContainText('Visto');
  await expect(page.getByRole('img', { name: /aviso/ })).toBeHidden();
  await shell.button('Revisar').click();
  await expect(page).toHaveURL(/#repeats$/);
});

test('an unfinished import whose file is lost is discarded', async ({ tanda, shell, importing }) => {
  await importing.choose(bakery(50_000));
  await importing.startSlowly(1);
  await tanda.killAndReopen();
  await expect(importing.unfinished).toBeVisible();
  await shell.inspect('discard');
  await importing.button('Descartar').click();
  await expect(shell.dialog).toContainText('podrás importar otros archivos');
  await shell.button('Deshacer importación').click();
  await expect(importing.unfinished).toBeHidden();
  await importing.whole(march);
  await shell.open('Resultados');
  await expect(shell.stat('Comentarios')).toHaveText('2');
});

test('alerts about a watched file and about its folder lead to the watched folder', async ({
  page,
  tanda,
  shell,
  settings,
}) => {
  const folder = join(tanda.home, 'pedidos');
  await mkdir(folder);
  await writeFile(join(folder, 'mayo.xlsx'), 'PK\x03\x04 cut short');
  await utimes(join(folder, 'mayo.xlsx'), 0, 0);
  await shell.open('Ajustes');
  await settings.save('Carpeta vigilada', 'Ruta de la carpeta', folder);
  await tanda.tick();
  await shell.open('Historial');
  await entry(page, 'Un archivo no se pudo importar').getByRole('button', { name: 'Revisar' }).click();
  await expect(settings.section('Carpeta vigilada').getByText('mayo.xlsx').first()).toBeInViewport();

  await rm(folder, { recursive: true });
  await tanda.tick();
  await shell.open('Historial');
  // As in the window's WebKit, the scroll does not follow what loads above it.
  await page.getByRole('main').evaluate((main) => (main.style.overflowAnchor = 'none'));
  await entry(page, 'No se encuentra la carpeta vigilada').getByRole('button', { name: 'Revisar' }).click();
  await expect(settings.section('Precios').getByLabel('Pesos por dólar')).toBeVisible();
  await expect(settings.section('Carpeta vigilada').getByText('Conecta su disco')).toBeInViewport();
  const top = () => settings.section('Carpeta vigilada').evaluate((part) => part.getBoundingClientRect().top);
  await expect.poll(top).toBeLessThan(100);
});
