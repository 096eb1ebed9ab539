import { CommentsPage } from './pages/comments';
import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

const times = (count: number, row: string) => Array.from({ length: count }, () => row);
const reviews = (header: string, rows: string[]) =>
  csv('maps.csv', [header, ...rows.map((row, index) => `Visitante ${index},${row}`)]);

test('the stars are summed up, open their comments, and send a tone at odds with them to review', async ({
  page,
  shell,
  importing,
  results,
}) => {
  const comments = new CommentsPage(page);
  await importing.whole(
    reviews('Autor,Fecha,Calificación,Reseña', [
      ...times(10, '2026-01-13,5,'),
      ...times(9, '2026-01-14,5,Muy rico el pan'),
      ...times(10, '2026-03-13,2,Llegó tarde el pastel'),
      '2026-03-14,1,Qué delicioso todo',
    ]),
  );
  await shell.open('Resultados');
  await expect(
    results.card('Qué arreglar').getByRole('button', { name: '2.0 estrellas; el resto, 4.8' }),
  ).toBeVisible();
  await shell.inspect('problem-stars');

  const card = page.getByRole('region', { name: 'Estrellas', exact: true });
  await expect(card).toContainText(/3\.9\s+de 5\s+en 30 calificaciones/);
  await expect(card.getByRole('button', { name: 'Bajó a 1.9 en marzo de 2026' })).toBeVisible();
  await expect(card.getByRole('row', { name: '5 ★' }).getByRole('cell')).toHaveText(['', '19', '9']);
  const chart = results.card('Estrellas por mes');
  await card.evaluate((section) => section.scrollIntoView());
  await shell.inspect('stars');
  await chart.getByRole('button', { name: 'tabla' }).click();
  await expect(chart.getByRole('cell')).toHaveText(['1.9', '–', '5.0']);

  await card.getByRole('button', { name: '5 estrellas, Comentarios: 9' }).click();
  await expect(comments.list.getByRole('img', { name: '5 estrellas' }).first()).toBeVisible();
  await expect(comments.rows.first()).toHaveAttribute('aria-setsize', '9');
  await page.getByRole('combobox', { name: 'Estrellas' }).selectOption('2 estrellas');
  await expect(comments.rows.first()).toContainText('Llegó tarde');
  await page.getByRole('button', { name: /Quitar.*2 estrellas/ }).click();
  await shell.inspect('comment-stars');

  await page.getByRole('radio', { name: 'Por revisar (1)' }).check();
  await expect(comments.rows).toHaveText([/Qué delicioso todo.*Tono dudoso/s]);
  await expect(comments.selectedComment).toContainText('Parece un elogio, pero dio 1 estrella.');
  await shell.inspect('contradiction');
  await comments.selectedComment.getByRole('button', { name: 'Está bien así' }).click();
  await expect(page.getByRole('radio', { name: 'Por revisar', exact: true })).toBeVisible();
});

test('a file of nothing but ratings shows them', async ({ page, shell, importing }) => {
  await importing.whole(reviews('Autor,Fecha,Calificación', ['2026-01-13,5', '2026-02-14,4', '2026-03-15,4']));
  await shell.open('Resultados');
  await expect(page.getByRole('region', { name: 'Estrellas', exact: true })).toContainText('4.3');
  await expect(page.getByText('no traen texto')).toBeVisible();
  await shell.inspect('only-stars');
});
