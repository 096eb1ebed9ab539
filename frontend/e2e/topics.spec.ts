import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { root } from './support/build';
import { expect, goodKey, test } from './support/fixtures';
import { bakery, csv } from './support/sheets';

test('she adds, renames, retires and brings back topics', async ({ page, shell, settings, tanda }) => {
  const topics = settings.section('Temas').getByRole('listitem');
  await shell.open('Ajustes');
  await settings.button('Agregar tema').click();
  await settings.dialog.getByLabel('Nombre').fill('ATENCION');
  await page.keyboard.press('Enter');
  await expect(settings.alert).toContainText('Ya hay un tema llamado «Atención»');
  await settings.dialog.getByLabel('Nombre').fill('Eventos <b>');
  await settings.dialog.getByLabel('Qué comentarios van aquí').fill('Bodas, bautizos y pedidos grandes');
  await shell.inspect('topic');
  await settings.dialog.getByRole('button', { name: 'Guardar' }).click();

  await settings.button('Editar Precio').click();
  await settings.dialog.getByLabel('Nombre').fill('Costos');
  await page.keyboard.press('Enter');
  await settings.button('Retirar Entrega').click();
  await expect(settings.button('Recuperar Entrega')).toBeFocused();
  await expect(settings.button('Retirar Otros')).toHaveCount(0);
  await settings.save('Tu negocio', 'Qué vendes y cómo', 'Panadería. Pedidos al 55 1234 5678');
  await expect(page.getByLabel('Qué vendes y cómo')).toHaveValue('Panadería. Pedidos al [teléfono]');

  await tanda.killAndReopen();
  await shell.open('Ajustes');
  await expect(topics).toContainText([
    'Producto',
    'Retirado',
    'Costos',
    'Atención',
    'Suger',
    'Limpieza',
    'Local',
    'Eventos <b>',
    'Otros',
  ]);
  await settings.button('Recuperar Entrega').click();
  await expect(topics.nth(1)).not.toContainText('Retirado');
});

test('relabelling is priced first, and is her choice', async ({
  page,
  claude,
  shell,
  importing,
  classify,
  settings,
}) => {
  test.slow();
  const timesPaid = async () => Object.values(await claude.bill()).sort();
  const offer = page.getByText('3 comentarios se clasificaron antes de tus cambios.');
  await importing.whole(bakery(6));
  await importing.button('Ver cuánto cuesta clasificar').click();
  await classify.button('Clasificar todos').click();
  await settings.enterKey(goodKey);
  await classify.agree();
  await classify.collect();

  await shell.open('Importar');
  await page.reload();
  await importing.whole(csv('otro.csv', ['Folio,Importe,Comentario', 'F-1,20,Pan & café <3']));

  await shell.open('Ajustes');
  await settings.button('Retirar Sugerencias').click();
  await offer.scrollIntoViewIfNeeded();
  await shell.inspect('offer');
  await settings.button('Ver el costo').click();
  await expect(page.getByText('a 4 comentarios distintos')).toBeVisible();
  await shell.inspect('relabel');

  await page.getByLabel('Clasificarlos de nuevo').uncheck();
  await expect(page.getByText('a 1 comentario.')).toBeVisible();
  await expect(page.getByText('Pan & café <3', { exact: true })).toBeVisible();
  await classify.button('Ver el texto exacto').click();
  await expect(classify.dialog).toContainText('<comment>Pan &amp; café &lt;3</comment>');
  await page.keyboard.press('Escape');

  await page.getByLabel('Clasificarlos de nuevo').check();
  await classify.button('Clasificar todos').click();
  await expect(classify.dialog).toContainText('Tus correcciones no cambian');
  expect(await timesPaid()).toEqual([1, 1, 1]);
  await classify.agree();
  await classify.collect();
  expect(await timesPaid()).toEqual([1, 2, 2, 2]);
  await page.getByRole('radio', { name: 'Costo' }).check();
  await expect(page.getByText('No hay nada por enviar')).toBeVisible();
});

test('labels from before mentions are offered again, with what she gains', async ({
  page,
  claude,
  tanda,
  shell,
  settings,
}) => {
  const data = join(tanda.home, 'data');
  await rm(data, { recursive: true });
  await cp(join(root, 'app/cli/testdata/format-5/data'), data, { recursive: true });
  await tanda.killAndReopen();

  const offer = page.getByRole('status').filter({ hasText: 'Claude puede decirte qué arreglar' });
  await shell.open('Ajustes');
  await expect(offer).toContainText('Ahora señala cada queja');
  await offer.scrollIntoViewIfNeeded();
  await shell.inspect('gain');
  await settings.button('Ver el costo').click();
  await expect(offer).toContainText('Tus correcciones no cambian');
  await shell.inspect('gain-cost');
  expect(await claude.bill()).toEqual({});
});
