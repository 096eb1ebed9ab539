import { CommentsPage } from './pages/comments';
import { smallestWindow } from './pages/shell';
import { expect, test } from './support/fixtures';

test.use({ viewport: smallestWindow });

test('every section can be used in the smallest window', async ({ page, shell, importing, results, classify }) => {
  const whole = { ratio: 1 };

  await expect(importing.button('Elegir archivo')).toBeInViewport(whole);
  await shell.expectToFit('start');
  await importing.button('Probar con datos de ejemplo').click();
  await expect(importing.stat('Nuevas')).toBeInViewport(whole);
  await shell.expectToFit('preview');
  await importing.start();
  await expect(importing.button('Ver resultados')).toBeInViewport(whole);
  await shell.expectToFit('receipt');

  await importing.button('Ver resultados').click();
  await expect(results.stat('Comentarios')).toBeVisible();
  await shell.expectToFit('opinions');
  for (const view of ['Ventas', 'Días y horas', 'Clientes', 'Sucursales']) {
    await results.show(view);
    await expect(page.getByRole('main').getByRole('region').first()).toBeVisible();
    await shell.expectToFit(view);
  }

  await shell.open('Comentarios');
  const comments = new CommentsPage(page);
  await expect(comments.rows.nth(1)).toBeInViewport(whole);
  await shell.expectToFit('comments');
  await expect.soft(comments.selectedComment.getByRole('button', { name: 'Está bien así' })).toBeInViewport(whole);
  expect.soft((await comments.search.boundingBox())?.width).toBeGreaterThan(100);

  await shell.open('Clasificar');
  await expect(classify.button('Probar con 100 primero')).toBeInViewport(whole);
  await shell.expectToFit('cost');
  await expect.soft(page.getByRole('columnheader', { name: 'Como máximo' })).toBeInViewport(whole);
  await classify.button('Probar con 100 primero').click();
  await expect(classify.dialog).toBeInViewport(whole);
  await shell.expectToFit('key');
  await page.keyboard.press('Escape');

  await shell.open('Historial');
  await expect(page.getByText('pedidos-de-ejemplo.xlsx').first()).toBeVisible();
  await shell.expectToFit('history');
  await shell.open('Ajustes');
  await expect(page.getByLabel('Pesos por dólar')).toBeVisible();
  await shell.expectToFit('settings');
  for (const link of await page.getByRole('navigation').getByRole('link').all())
    await expect(link).toBeInViewport(whole);
});
