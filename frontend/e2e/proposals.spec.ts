import { expect, goodKey, test } from './support/fixtures';
import { csv } from './support/sheets';

const reviews = csv('opiniones.csv', [
  'Folio,Fecha,Importe,Comentario',
  'F-1,2026-03-21,20,Muy rico pero no hay wifi',
  'F-2,2026-03-22,20,El wifi no sirve',
  'F-3,2026-03-23,20,Buen café aunque sin wifi',
  'F-4,2026-03-24,20,Llegó tarde',
]);

test.beforeEach(async ({ shell, importing, classify, settings }) => {
  test.slow();
  await importing.whole(reviews);
  await importing.button('Ver cuánto cuesta clasificar').click();
  await classify.button('Clasificar todos').click();
  await settings.enterKey(goodKey);
  await classify.agree();
  await classify.collect();
  await shell.open('Ajustes');
});

test('a recurring proposal becomes her problem, and nothing is paid again', async ({ page, shell, settings }) => {
  const proposals = settings.section('Claude propone');
  await expect(proposals.getByRole('listitem')).toHaveText([/Sin wifi\s+Local · 3 comentarios/]);
  await proposals.scrollIntoViewIfNeeded();
  await shell.inspect('proposals');

  await settings.button('Agregar Sin wifi').click();
  await expect(proposals).toHaveCount(0);
  await expect(page.getByText('Sin wifi', { exact: true })).toBeAttached();
  await shell.open('Clasificar');
  await page.getByRole('radio', { name: 'Costo' }).check();
  await expect(page.getByText('No hay nada por enviar')).toBeVisible();
});

test('a dismissed proposal does not come back', async ({ page, settings }) => {
  await settings.button('Descartar Sin wifi').click();
  await expect(settings.section('Claude propone')).toHaveCount(0);
  const listed = page.waitForResponse('**/api/problems/proposals');
  await page.reload();
  expect(await (await listed).json()).toEqual({ proposals: [] });
  await expect(page.getByText('Sin wifi')).toHaveCount(0);
});
