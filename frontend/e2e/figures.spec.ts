import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

const sheet = csv('pedidos.csv', [
  'Pedido,Fecha,Producto,Total,Comentario',
  'P-1,2026-01-13,Concha,20,Llegó tarde',
  'P-2,2026-02-13,Concha,20,Está muy caro',
  'P-3,2026-03-13,Dona,15,Muy rico',
  'P-4,2062-03-14,Dona,15,',
]);

test('a mistyped year takes over no period, and neither of two complaints is called the commonest', async ({
  page,
  shell,
  importing,
  results,
}) => {
  await importing.drop(sheet);
  await importing.button(/^Seguir así/).click();
  await importing.start();
  await importing.expectReceipt();
  await shell.open('Resultados');
  const periods = results.filter('Periodo').getByRole('option');
  await expect(periods.filter({ hasNotText: 'Semana' })).toHaveText([/Todo/, /marzo/i, /febrero/i, /enero/i]);
  await expect(periods.nth(1)).toHaveText('Semana 9–15 de mar');
  await expect(page.getByText('muy lejana de las demás (14 mar 2062)')).toBeVisible();
  await expect(results.card('Qué arreglar').getByRole('heading', { level: 3 })).toHaveText([/caro/, /tarde/]);
  await expect(page.getByText('De lo que más se quejan')).toBeHidden();
  await shell.inspect('stray-date');
});
