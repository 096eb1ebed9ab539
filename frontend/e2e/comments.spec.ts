import type { Comment, CommentsRequest } from '../src/api/types.gen';
import { CommentsPage } from './pages/comments';
import { test as base, expect, goodKey } from './support/fixtures';
import { bakery, csv } from './support/sheets';

const test = base.extend<{ comments: CommentsPage }>({ comments: ({ page }, use) => use(new CommentsPage(page)) });

const markup = '<img src=x alt=pan><b>Qué rica</b> la concha';
const long = `${'Fui por pan para la oficina y de paso llevé un pastel. '.repeat(30)}Faltó AZÚCAR, llámame al 55 1234 5678`;
const written = ['Llegó tarde', 'Muy rico', 'Llegó tarde', markup, long, 'Llegó tarde', 'Mmm', 'Ajá'];
const sheet = csv('pedidos.csv', [
  'Pedido,Fecha,Canal,Producto,Total,Comentario',
  ...written.map(
    (text, at) => `P-${at + 1},2026-03-${28 - at},${at % 2 ? 'WhatsApp' : 'Mostrador'},Concha,20,"${text}"`,
  ),
]);

test('she searches, and reads a comment whole and as text', async ({ page, shell, importing, comments }) => {
  await shell.open('Comentarios');
  await expect(page.getByText('Todavía no hay comentarios')).toBeVisible();
  await comments.button('Importar un archivo').click();
  await importing.whole(sheet);
  await shell.open('Comentarios');
  await expect(comments.rows.first()).toContainText(
    /28 mar 2026 · Concha · Mostrador\s+Entrega\s+Negativo\s+Provisional/,
  );

  await comments.rows.nth(3).click();
  await expect(comments.selectedComment).toContainText(markup);
  await expect(page.getByRole('main').locator('img, b')).toHaveCount(0);

  await comments.press('/');
  await page.keyboard.type('azucar falto');
  await expect(comments.rows.locator('mark')).toHaveText(['Faltó', 'AZÚCAR', '[teléfono]']);
  await expect(comments.selectedComment).toContainText(long.replace('55 1234 5678', '[teléfono]'));
  await shell.inspect('search');

  await comments.search.fill('(zanahoria');
  await expect(page.getByText('Ningún comentario coincide')).toBeVisible();
  await shell.inspect('no-match');
  await comments.button('Ver todos los comentarios').click();
  await expect(comments.rows).toHaveCount(written.length);
  await expect(comments.rows.filter({ hasText: 'Provisional' })).toHaveCount(written.length);
});

test('a key or a click corrects one order or every equal comment', async ({ page, shell, importing, comments }) => {
  await importing.whole(sheet);
  await shell.open('Comentarios');
  await page.getByLabel('Filtrar por tema').selectOption('Entrega');
  await comments.search.fill('tarde');
  await expect(comments.rows).toHaveCount(3);

  // The second key reaches the same comment, though the first has taken it out of the list.
  await comments.press('Enter', 'j', '3', 'w');
  await expect(comments.label).toHaveText([/Precio/, /Neutro/]);
  await expect(comments.selectedComment).toContainText('Pedido P-3');
  await expect(comments.rows).toHaveCount(2);
  await comments.press('j');
  await expect(comments.selectedComment).toContainText('Pedido P-6');

  await comments.button('Quitar el filtro Entrega').click();
  await expect(comments.rows).toHaveText([/Entrega/, /Precio\s+Neutro\s+Tú/, /Entrega/]);
  await page.getByLabel('Este y 1 igual, sin tocar 1 que corregiste').check();
  await comments.selectedComment.getByRole('button', { name: 'Atención' }).click();
  await expect(comments.rows).toHaveText([/Atención/, /Precio/, /Atención/]);
  await shell.inspect('all-equal');
  await comments.press('z');
  await expect(comments.rows).toHaveText([/Entrega/, /Precio\s+Neutro\s+Tú/, /Entrega/]);

  await comments.rows.nth(1).click();
  await comments.button('Quitar mi corrección').click();
  await expect(comments.selected).toContainText(/Entrega\s+Negativo\s+Provisional/);
  await comments.button('Deshacer').click();
  await expect(comments.selected).toContainText('Precio');
  await page.reload();
  await expect(comments.rows.nth(2)).toContainText(/Precio\s+Neutro\s+Tú/);
});

test.describe('when Claude cannot label two comments', () => {
  test.use({ claudeFlags: '-end Mmm=refusal -end Ajá=nonsense' });

  test('she works the review list, and sees how often she agrees', async ({
    page,
    shell,
    importing,
    classify,
    settings,
    comments,
  }) => {
    await importing.whole(sheet);
    await shell.open('Clasificar');
    await classify.button('Clasificar todos').click();
    await settings.enterKey(goodKey);
    await classify.agree();
    await classify.collect();
    await classify.button('Revisarlos').click();
    await expect(page.getByRole('radio', { name: 'Por revisar (2)' })).toBeChecked();
    await expect(comments.rows).toHaveText([/Mmm/, /Ajá/]);
    await shell.inspect('review');

    await comments.press('1', 'q', 'Enter', '8', 'Enter');
    await expect(page.getByText('No hay nada por revisar')).toBeVisible();
    await page.getByRole('radio', { name: 'Todos' }).check();
    await expect(comments.rows.nth(6)).toContainText(/Producto\s+Positivo\s+Tú/);
    await expect(comments.rows.nth(7)).toContainText(/Otros\s+\w+\s+Tú/);

    await comments.press('Enter', '4');
    await expect(page.getByText('en 1 de 2 revisiones (50%): en el tema, en 1; en el tono, en 2.')).toBeVisible();
    await shell.inspect('corrected');
    await comments.button('Volver').click();
    await expect(classify.title).not.toHaveText('Comentarios');
  });
});

test('a list of a million rows draws few, and reaches every one', async ({ page, shell, importing, comments }) => {
  const total = 1_000_000;
  await page.route('**/api/results/comments', (route) => {
    const { offset, limit }: CommentsRequest = route.request().postDataJSON();
    const rows = Array.from({ length: Math.min(limit, total - offset) }, (_, row): Comment => {
      const line = offset + row + 1;
      const order = { order_id: '', date: '', product: '', channel: '' };
      return { ...order, line, text_id: line, text: `Número ${line}.`, mentions: [], equal: 1, review: false };
    });
    return route.fulfill({ json: { total, comments: rows, stale: false } });
  });
  await importing.whole(bakery(20));
  await shell.open('Comentarios');
  await expect(comments.selected).toContainText('Número 1.');

  await comments.press('End', 'k');
  await expect(comments.selected).toContainText('Número 999999.');
  await expect(comments.rows.last()).toContainText('Número 1000000.');
  await expect(comments.rows.last()).toBeInViewport({ ratio: 0.95 });

  const row = (line: number) => comments.rows.filter({ hasText: `Número ${line}.` });
  await comments.list.evaluate((list) => list.scrollTo(0, (list.scrollHeight - list.clientHeight) / 2));
  await expect(row(500_000)).toBeInViewport();
  expect(await comments.rows.count()).toBeLessThan(40);

  const top = async () => Math.round((await row(500_000).boundingBox())?.y ?? NaN);
  const before = await top();
  await comments.list.hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(top).toBe(before - 100);
});

test('the list keeps its height when the line below it comes late', async ({ page, shell, importing, comments }) => {
  await importing.whole(bakery(20));
  let answer = () => {};
  const held = new Promise<void>((resolve) => (answer = resolve));
  await page.route('**/api/corrections/agreement', (route) => held.then(() => route.continue()));
  await shell.open('Comentarios');
  await expect(comments.selected).toBeVisible();
  const before = await comments.list.boundingBox();

  answer();
  await expect(page.locator('.agreement')).not.toBeEmpty();
  expect(await comments.list.boundingBox()).toEqual(before);
});

test('confirming a comment leaves the other of its order alone', async ({ shell, importing, comments }) => {
  const lines = ['A-1,2026-03-02,Concha,40,Estaba dura y seca', 'A-1,2026-03-02,Café,35,Delicioso'];
  await importing.whole(csv('pedidos.csv', ['Pedido,Fecha,Producto,Total,Comentario', ...lines]));
  await shell.open('Comentarios');
  await expect(comments.selected).toContainText('Provisional');
  await comments.press('Enter');
  await expect(comments.rows).toHaveText([/Positivo\s+Tú/, /Negativo\s+Provisional/]);
});

test('equal comments are counted as in Results, and the tick is for one comment', async ({
  page,
  shell,
  importing,
  results,
  comments,
}) => {
  const lines = ['Llegó tarde', '¡llego tarde!', 'LLEGÓ TARDE', 'Muy rico', 'Muy rico'].map(
    (text, at) => `P-${at},2026-03-${28 - at},${text}`,
  );
  await importing.whole(csv('pedidos.csv', ['Pedido,Fecha,Comentario', ...lines]));
  await shell.open('Resultados');
  await expect(results.stat('Comentarios')).toBeVisible();
  await expect(page.getByRole('button', { name: /lleg[oó] tarde/i })).toHaveCount(3);
  await shell.open('Comentarios');
  await page.getByLabel('Este y 2 iguales').check();
  await comments.press('3', 'End');
  await expect(page.getByLabel('Este y 1 igual')).not.toBeChecked();
  await expect(comments.rows.filter({ hasText: /Precio\s+Negativo\s+Tú/ })).toHaveCount(3);
});

test('she confirms a comment whose topic is retired', async ({ page, shell, importing, comments }) => {
  await importing.whole(sheet);
  await shell.open('Comentarios');
  await expect(comments.selected).toContainText('Entrega');
  await comments.press('t', 'w');
  await expect(comments.rows.nth(2)).toContainText(/Entrega\s+Neutro/);
  await shell.open('Ajustes');
  await comments.button('Retirar Entrega').click();
  await expect(page.getByText('Retirado', { exact: true })).toBeVisible();
  await shell.open('Comentarios');
  await expect(comments.selected).toContainText('Entrega');
  await comments.press('e');
  await expect(comments.selected).toContainText(/Entrega\s+Negativo\s+Tú/);
});

test('a long comment has all the room that its pane has', async ({ page, shell, importing, comments }) => {
  await page.setViewportSize({ width: 1440, height: 1000 });
  await importing.whole(csv('pedidos.csv', ['Pedido,Fecha,Comentario', `P-1,2026-03-02,"${long.slice(-450)}"`]));
  await shell.open('Comentarios');
  const quote = comments.selectedComment.getByRole('blockquote');
  await expect(quote).toContainText('Faltó AZÚCAR');
  expect(await quote.evaluate((shown) => shown.scrollHeight - shown.clientHeight)).toBe(0);
  await shell.inspect('long');
});
