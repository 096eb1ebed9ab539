import { CommentsPage } from './pages/comments';
import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

const toFix = 'Qué arreglar';
const late = 'Entregas tarde';
const lateness = ['El pedido llegó tarde', 'Muy rico el pan, pero llegó una hora tarde', 'La entrega llegó muy tarde'];
const praise = ['El pan estaba delicioso', 'Me atendieron muy bien', 'Las conchas están riquísimas'];

type Row = [date: string, comment: string];

const sheet = (rows: Row[]) =>
  csv('opiniones.csv', ['Pedido,Fecha,Comentario', ...rows.map(([date, text], n) => `P${n},${date},"${text}"`)]);

/** The comments of each month of 2025, on its first days. */
const year = (commentsOf: (month: number) => string[]) =>
  Array.from({ length: 12 }, (_, index) =>
    commentsOf(index + 1).map((text, n): Row => [
      new Date(Date.UTC(2025, index, n + 1)).toISOString().slice(0, 10),
      text,
    ]),
  ).flat();

const some = (count: number, texts: string[]) => Array.from({ length: count }, (_, n) => texts[n % texts.length] ?? '');

/** 24 comments a month. Late deliveries fall from 12 to 3 in July, when the dirty tables end too. */
const bakeryYear = year((month) => [
  ...some(month < 7 ? 12 : 3, lateness),
  'Está muy caro',
  'El café llegó frío',
  ...(month < 7 ? ['Las mesas estaban sucias', ...some(9, praise)] : some(19, praise)),
]);

test('from a problem to its comments, a correction, a fix and its verdict', async ({
  page,
  shell,
  importing,
  results,
}) => {
  const comments = new CommentsPage(page);
  const problem = results.item(toFix, late);
  await importing.whole(sheet(bakeryYear));
  await importing.button('Ver resultados').click();

  await test.step('the worst problem leads, with its count, quotes and advice', async () => {
    await expect(results.card(toFix).getByRole('article')).toHaveCount(3);
    await expect(results.card(toFix).getByRole('article').first()).toHaveAccessibleName(late);
    await expect(problem.locator('q')).toHaveCount(3);
    await expect(problem).toContainText('Promete una hora');
    await expect(results.item('Qué conservar', 'Producto')).toContainText('delicioso');
    await expect(results.card('Urgente')).toBeHidden();
    await shell.inspect('problems');
  });

  await test.step('it opens its comments, under a chip that outlives a reload', async () => {
    await problem.getByRole('button', { name: '90 de 288 comentarios' }).press('Enter');
    await page.reload();
    await expect(page.getByText('90 comentarios', { exact: true })).toBeVisible();
    await expect(comments.button(new RegExp(`Quitar.*filtro.*${late}`))).toBeVisible();
  });

  await test.step('a mention that she removes no longer counts', async () => {
    await comments.selectedComment.getByRole('button', { name: new RegExp(`Quitar.*${late}`) }).click();
    await expect(page.getByText('89 comentarios', { exact: true })).toBeVisible();
    await shell.open('Resultados');
    await expect(problem).toContainText('89 de 288 comentarios');
  });

  const noteFix = async (name: string, note: string) => {
    await results.item(toFix, name).getByRole('button', { name: 'Ya lo arreglé' }).click();
    await results.dialog.locator('[type=date]').fill('2025-07-01');
    await results.dialog.getByRole('textbox').first().fill(note);
    await page.keyboard.press('Enter');
    await expect(results.dialog).toBeHidden();
  };

  await test.step('her fix is marked on the chart, and gets its verdict', async () => {
    await noteFix(late, 'Contraté otro repartidor');
    await expect(problem.getByRole('img', { name: /Arreglo del 1 jul 2025/ })).toBeVisible();
    await expect(problem).toContainText('Contraté otro repartidor');
    await expect(problem).toContainText('Funcionó');
    await shell.inspect('fixed');
  });

  await test.step('a fixed problem that has left the top keeps its verdict in sight', async () => {
    const fold = results.card(toFix).getByText('1 problema más');
    await fold.click();
    await noteFix('Falta de limpieza', 'Lista por turno');
    await fold.click();
    const fixed = results.item('Tus arreglos', 'Falta de limpieza');
    await expect(fixed).toContainText('Lista por turno');
    await fixed.scrollIntoViewIfNeeded();
    await shell.inspect('left-the-top');
  });
});

test('one recent urgent comment stands above everything', async ({ page, shell, importing, results }) => {
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  const old: Row = ['2025-01-20', 'Encontré un cabello en el pastel'];
  await importing.whole(sheet([...bakeryYear, old, [yesterday, 'Todo rico, pero vi una cucaracha en la vitrina']]));
  await importing.button('Ver resultados').click();
  await expect(page.getByRole('main').getByRole('article').first()).toHaveAccessibleName('Plagas');
  await expect(results.card('Urgente').getByRole('article')).toHaveText([/cucaracha.*control de plagas/s]);
  await shell.inspect('urgent');
  await results
    .card('Urgente')
    .getByRole('button', { name: /cucaracha/ })
    .click();
  await expect(new CommentsPage(page).rows).toHaveText([/cucaracha/]);
});

test('a small shop reads its few complaints, and its charts go by quarter', async ({ shell, importing, results }) => {
  const complaints: Record<number, string> = { 2: 'Está muy caro', 9: 'El pedido llegó tarde' };
  await importing.whole(sheet(year((month) => [complaints[month] ?? 'Todo muy rico', ...some(4, praise)])));
  await importing.button('Ver resultados').click();
  await expect(results.card(toFix)).toContainText('Solo encontramos 2 quejas');
  await expect(results.card(toFix).getByRole('listitem').getByRole('button')).toHaveText([/llegó tarde/, /muy caro/]);
  await shell.inspect('few');

  const tones = results.card('El tono, por trimestre');
  await tones.getByRole('button', { name: 'Ver tabla' }).click();
  await expect(tones.locator('tbody tr')).toHaveCount(4);
  await shell.inspect('quarters');

  await results.filter('Periodo').selectOption('Últimos 3 meses');
  await expect(results.card(toFix)).toContainText('No encontramos quejas en 15 comentarios. Fuera de estos filtros');
  await expect(results.card('Los temas, mes a mes').getByRole('radio', { name: 'Todo' })).toBeChecked();
  await results.title.scrollIntoViewIfNeeded();
  await shell.inspect('no-complaints');
});
