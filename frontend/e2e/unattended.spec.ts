import { mkdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, goodKey, test } from './support/fixtures';
import { bakery, csv, type Upload } from './support/sheets';

const header = 'Pedido,Fecha,Total,Comentario';
const march = csv('marzo.csv', [header, 'A1,2026-03-13,20,todo muy rico']);
const unclear = csv('abril.csv', [header, 'B1,03/04/2026,20,', 'B2,04/03/2026,30,']);
const damaged = { ...march, name: 'mayo.xlsx', buffer: Buffer.from('PK\x03\x04 cut short') };

/** Saves files an hour ago, so that none seems to be still being written. */
async function fill(folder: string, ...files: Upload[]) {
  const saved = new Date(Date.now() - 3_600_000);
  for (const { name, buffer } of files) {
    await writeFile(join(folder, name), buffer);
    await utimes(join(folder, name), saved, saved);
  }
}

test('a watched folder is imported, and the files that need her wait', async ({
  page,
  tanda,
  shell,
  importing,
  settings,
}) => {
  const folder = join(tanda.home, 'Mis pedidos');
  const section = settings.section('Carpeta vigilada');
  await shell.open('Ajustes');
  await section.getByLabel('Ruta de la carpeta').fill(folder);
  await section.getByRole('button', { name: 'Guardar' }).click();
  await expect(section.getByRole('alert')).toContainText('no es una carpeta');

  await mkdir(folder);
  await fill(folder, march, unclear, damaged);
  await settings.save('Carpeta vigilada', 'Ruta de la carpeta', `"${folder}"`);
  await expect(async () => {
    await tanda.tick();
    await page.reload();
    await expect(section).toContainText('2 archivos te esperan', { timeout: 2000 });
  }).toPass({ timeout: 30_000 }); // the open app may be at the same work
  await expect(section).toContainText('el día o el mes');
  await settings.button('Automático').click();
  await shell.inspect('watched');

  await shell.open('Importar');
  await expect(page.getByText('2 archivos de la carpeta vigilada te esperan')).toBeVisible();
  await shell.inspect('held');
  await importing.button('Revisar').click();
  await shell.inspect('held-list');
  await importing.button('Abrir abril.csv').click();
  await page.getByRole('button', { name: /3 de abril/ }).click();
  await importing.start();
  await importing.expectReceipt();

  await shell.open('Ajustes');
  await expect(section).toContainText('1 archivo te espera');
  await rm(folder, { recursive: true });
  await page.reload();
  await expect(section).toContainText('No se puede leer la carpeta');
  await settings.save('Carpeta vigilada', 'Ruta de la carpeta', '');
  await expect(section).not.toContainText('No se puede leer la carpeta');
  await shell.open('Comentarios');
  await expect(page.getByText('todo muy rico').first()).toBeVisible();
});

test('she says no to held files for good, and hears of rejected rows', async ({
  page,
  tanda,
  shell,
  importing,
  settings,
}) => {
  const folder = join(tanda.home, 'Pedidos');
  const section = settings.section('Carpeta vigilada');
  await mkdir(folder);
  await fill(folder, unclear, damaged, csv('junio.csv', [header, 'C1,2026-06-13,20,', 'C2,2026-06-14,mucho,']));
  await shell.open('Ajustes');
  await settings.save('Carpeta vigilada', 'Ruta de la carpeta', '~/Pedidos');
  await expect(async () => {
    await tanda.tick();
    await page.reload();
    await expect(section).toContainText('2 archivos te esperan', { timeout: 2000 });
  }).toPass({ timeout: 30_000 });
  await settings.button('No importar mayo.xlsx').click();
  await expect(section).toContainText('1 archivo te espera');

  await shell.open('Importar');
  await importing.button('Revisar').click();
  await shell.inspect('held-declining');
  await importing.button('No importar abril.csv').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await tanda.tick();
  await page.reload();
  await shell.open('Ajustes');
  await expect(section.getByLabel('Ruta de la carpeta')).toHaveValue(folder);
  await expect(section).not.toContainText('te espera');
  await shell.open('Historial');
  await expect(page.getByText('Una fila de «junio.csv» no se pudo leer')).toBeVisible();
  await shell.inspect('rejected-alert');
});

test('the schedule is offered with her first batch, and is one switch', async ({
  page,
  tanda,
  shell,
  importing,
  classify,
  settings,
}) => {
  const crontab = join(tanda.home, 'crontab');
  const hers = '0 9 * * * regar-plantas\n';
  await writeFile(crontab, hers);
  await importing.whole(bakery(10));
  await importing.button('Ver cuánto cuesta clasificar').click();
  await classify.button('Clasificar todos').click();
  await settings.enterKey(goodKey);
  await classify.agree();
  await expect(classify.button('Sí, que los recoja')).toBeVisible();
  await shell.inspect('offer');
  await classify.button('Sí, que los recoja').click();
  await expect(page.getByText('Tanda no puede usar tu llave')).toBeVisible(); // there is no keychain here
  await shell.inspect('offer-accepted');
  expect(await readFile(crontab, 'utf8')).toMatch(/^\*\/5 .* tick /m);
  await classify.collect();

  await shell.open('Ajustes');
  const section = settings.section('Trabajo sin ti');
  const schedule = section.getByRole('switch', { name: 'Trabajar aunque' });
  const consent = section.getByRole('switch', { name: 'sin preguntarme' });
  await expect(schedule).toBeChecked();
  await expect(section).toContainText('La primera revisión será');
  await expect(consent).not.toBeChecked();
  await consent.click();
  await expect(consent).toBeChecked();

  await tanda.tick();
  await page.reload();
  await expect(consent).toBeChecked();
  await expect(section).toContainText('Última revisión:');
  await expect(section).toContainText('Tanda no puede usar tu llave');
  await settings.button('Automático').click();
  await shell.inspect('scheduled');

  await schedule.click();
  await expect(schedule).not.toBeChecked();
  await expect(section).not.toContainText('Tanda no puede usar tu llave');
  expect(await readFile(crontab, 'utf8')).toBe(hers);
});
