import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

const header = 'Pedido,Fecha,Producto,Total,Teléfono,Comentario';
const complaint = 'El pedido llegó tarde y frío';

function visit(who: number, week: number, comment = '') {
  const date = new Date(Date.UTC(2025, 0, 4 + 7 * week)).toISOString().slice(0, 10);
  return `C${who}-${week},${date},Concha,${who},55 1000 0${who},${comment}`;
}

const weekly = (who: number, weeks: number, lastWords = '') =>
  Array.from({ length: weeks }, (_, week) => visit(who, week, week === weeks - 1 ? lastWords : ''));

const many = (count: number, rows: (n: number) => string[]) => Array.from({ length: count }, (_, n) => rows(n)).flat();

test('the regulars who stopped coming, and what they had said', async ({ page, shell, importing, results }) => {
  await importing.whole(
    csv('pedidos.csv', [
      header,
      ...weekly(100, 40),
      ...weekly(300, 12, complaint),
      ...many(8, (n) => weekly(200 + n, 6)),
      ...many(30, (n) => [visit(400 + n, 2, 'Muy caro'), visit(500 + n, 2), visit(500 + n, 3)]),
    ]),
  );
  await shell.open('Resultados');
  await results.show('Clientes');
  const lapsed = results.card('9 clientes habituales dejaron de venir; 1 se quejó antes; gastaban $8,383 al mes.');
  await expect(lapsed.getByRole('row').nth(1)).toContainText(/C300-11.*22 mar 2025.*cada 7 días.*\$1,304.*tarde/s);
  await expect(results.card('Tras una queja vuelven menos')).toContainText('Tras 0 de 31 visitas con queja');
  await page.getByText('Cómo se cuenta').click();
  await expect(lapsed).toContainText('hasta el 4 de octubre de 2025');
  await shell.inspect('customers');

  await results.button('Siguientes').click();
  await expect(lapsed.getByRole('rowheader')).toHaveText([/C200-5/]);
  await results.show('Se quejaron (1)');
  await expect(lapsed.getByRole('rowheader')).toHaveText([/C300-11/]);
  await results.button('12 pedidos').click();
  await expect(results.dialog.getByRole('row').nth(1)).toContainText(complaint);
  await shell.inspect('customer-history');
});

test('a comment opens the earlier orders of its customer', async ({ page, shell, importing, results }) => {
  await importing.whole(
    csv('pedidos.csv', [header, visit(100, 0, complaint), visit(100, 1), visit(100, 2, 'Todo muy rico')]),
  );
  await shell.open('Comentarios');
  await results.button('2 pedidos anteriores, 1 queja').click();
  await expect(results.dialog.getByRole('row').last()).toContainText(/C100-0.*\$100\.00.*llegó tarde/s);
  await page.keyboard.press('Escape');
  await shell.inspect('earlier-orders');
  await page.getByRole('option', { name: complaint }).click();
  await expect(results.button(/anterior/)).toBeHidden();

  await shell.open('Resultados');
  await expect(page.getByRole('radio', { name: 'Ventas' })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Clientes' })).toBeHidden();
});
