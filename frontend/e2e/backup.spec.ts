import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { run } from './support/program';
import { csv } from './support/sheets';

const header = 'Pedido,Fecha,Total,Teléfono,Comentario';
const march = csv('marzo.csv', [header, 'A1,2026-03-13,20,5500000012,todo muy rico', 'A2,2026-03-14,15,5500000013,']);
const april = csv('abril.csv', [header, 'A3,2026-04-15,30,5500000014,llegó frío']);

test('a backup is restored over changed data, over data that no longer opens, and on a new computer', async ({
  page,
  tanda,
  shell,
  importing,
  settings,
}) => {
  const choose = async (buffer: Buffer) => {
    const chooser = page.waitForEvent('filechooser');
    await settings.button('Restaurar un respaldo').click();
    await (await chooser).setFiles({ name: 'marzo.tanda', mimeType: 'application/octet-stream', buffer });
  };
  const restore = async (told: string, picture: string) => {
    await shell.dialog.getByRole('button', { name: 'Restaurar', exact: true }).click();
    await expect(shell.dialog).toContainText(told);
    await expect(settings.button('Continuar')).toBeFocused();
    await shell.inspect(picture);
    await Promise.all([page.waitForEvent('load'), settings.button('Continuar').click()]);
    await expect(shell.title).toHaveText('Lo que dicen tus clientes');
    await expect(shell.title).toBeFocused();
    await shell.open('Comentarios');
    await expect(page.getByText('todo muy rico').first()).toBeVisible();
    await expect(page.getByText('llegó frío')).toHaveCount(0);
  };

  await importing.whole(march);
  await shell.open('Ajustes');
  const section = settings.section('Respaldo');
  const download = page.waitForEvent('download');
  await settings.button('Guardar un respaldo').click();
  const backup = await readFile(await (await download).path());
  await expect(section.getByRole('status')).toContainText('.tanda');
  await shell.inspect('backup-saved');

  await tanda.killAndReopen();
  await shell.open('Importar');
  await importing.whole(april);
  await shell.open('Comentarios');
  await expect(page.getByText('llegó frío').first()).toBeVisible();
  await run('tanda', ['forget', '--phone', '5500000013', '--yes', '--data', join(tanda.home, 'data')], {});
  await shell.open('Ajustes');
  await choose(backup.subarray(0, 2000));
  await expect(section.getByRole('alert')).toContainText('dañado o incompleto');
  await choose(backup);
  await expect(shell.dialog).toContainText(/Pedidos\s*2\s*Comentarios\s*1/);
  await shell.inspect('restore-confirm');
  await restore('before-restore', 'restore-done');
  await shell.open('Historial');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
    /Se restauró un respaldo.*2 pedidos · Guardado el/,
    /Se borró a un cliente/,
    /Se guardó un respaldo.*2 pedidos/,
    /marzo\.csv/,
  ]);
  await shell.inspect('history-events');

  await writeFile(join(tanda.home, 'data/tanda.db'), 'not a database '.repeat(500));
  await rm(join(tanda.home, 'data/tanda.db-wal'));
  await tanda.killAndReopen();
  await expect(page.getByRole('alert')).toContainText('está dañada');
  await shell.inspect('data-damaged');
  await choose(backup);
  await restore('Los datos dañados se movieron', 'rescue-done');

  await rm(join(tanda.home, 'data'), { recursive: true });
  await tanda.killAndReopen();
  await expect(shell.title).toHaveText('Descubre qué dicen tus clientes');
  await choose(backup);
  await expect(shell.dialog).toContainText('marzo.tanda');
  await expect(shell.dialog).not.toContainText('Reemplaza');
  await restore('El respaldo quedó restaurado', 'moved');
});

test('a deleted database is named, and with no backup she starts over', async ({ page, tanda, shell, importing }) => {
  await importing.whole(march);
  await rm(join(tanda.home, 'data/tanda.db'));
  await tanda.killAndReopen();
  await expect(shell.alert).toContainText('tanda.db falta');
  await expect(shell.button('Restaurar un respaldo')).toBeVisible();
  await shell.inspect('data-lost');

  await shell.button('Empezar de cero').click();
  await shell.inspect('start-over');
  await shell.dialog.getByRole('button', { name: 'Empezar de cero' }).click();
  await expect(shell.dialog).toContainText('Importa otra vez tus hojas');
  await Promise.all([page.waitForEvent('load'), shell.button('Continuar').click()]);
  await importing.whole(april);
  await shell.open('Historial');
  await expect(page.getByRole('main').getByRole('listitem', { name: 'Se empezó de cero' })).toBeVisible();
});

test('data that is only out of reach is tried again, not replaced', async ({ page, tanda, settings }) => {
  const database = join(tanda.home, 'data/tanda.db');
  await rm(join(tanda.home, 'data'), { recursive: true });
  await mkdir(database, { recursive: true });
  await tanda.killAndReopen();
  await expect(page.getByRole('alert')).toContainText('No se puede escribir');
  await expect(settings.button('Restaurar un respaldo')).toHaveCount(0);

  await rm(database, { recursive: true });
  await page.getByRole('alert').getByRole('button').click();
  await expect(page.getByRole('button', { name: 'Elegir archivo' })).toBeVisible();
});
