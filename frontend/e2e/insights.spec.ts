import { expect, test } from './support/fixtures';
import { bakery, csv } from './support/sheets';

const byTopic = 'De qué hablan';
const commentCount = (count: number) => `${count.toLocaleString('es-MX')} comentarios`;

test('the sample, from a finding to a correction', async ({ page, shell, importing, results }) => {
  await importing.sample();

  await test.step('the planted changes are told, as provisional', async () => {
    await expect(results.item('Qué arreglar', 'Entregas tarde')).toContainText('Subió');
    await expect(results.card('Qué arreglar').getByText('Pastel de tres leches').first()).toBeVisible();
    await expect(results.card('Hallazgos')).toContainText(/entrega/i);
    await expect(results.card('Hallazgos')).toContainText('Pastel de tres leches');
    await expect(page.getByText('Provisional', { exact: true })).toBeVisible();
    await shell.inspect('overview');
    await results.card('Los temas, mes a mes').evaluate((card) => card.scrollIntoView());
    await shell.inspect('months');
    await results.card('Por canal').scrollIntoViewIfNeeded();
    await expect(page.getByText('Provisional', { exact: true })).toBeInViewport();
    await shell.inspect('groups');
  });

  await test.step('a bar opens its comments, and a correction there moves it', async () => {
    const complaints = await results.count(byTopic, 'Entrega, Negativos');
    const praise = await results.count(byTopic, 'Entrega, Positivos');
    await results.figure(byTopic, 'Entrega, Negativos').press('Enter');
    await expect(page.getByText(commentCount(complaints), { exact: true })).toBeVisible();
    await results.card('Comentario elegido').getByRole('button', { name: 'Positivo' }).click();
    await expect(page.getByText(commentCount(complaints - 1), { exact: true })).toBeVisible();
    await shell.open('Resultados');
    expect(await results.count(byTopic, 'Entrega, Negativos')).toBe(complaints - 1);
    expect(await results.count(byTopic, 'Entrega, Positivos')).toBe(praise + 1);
  });

  await test.step('a month of the chart opens the same comments as its cell in the table', async () => {
    const card = results.card('El tono, mes a mes');
    await card.getByRole('button', { name: 'Ver tabla' }).click();
    const latest = card.getByRole('button', { name: /^Negativos, / }).first();
    const opened = page.getByText(`${await latest.innerText()} comentarios`, { exact: true });
    await shell.inspect('table');
    await latest.press('Enter');
    await expect(opened).toBeVisible();
    await page.goBack();
    const canvas = card.locator('canvas');
    const { width, height } = await canvas.evaluate((drawn) => drawn.getBoundingClientRect());
    await canvas.click({ position: { x: width - 24, y: height - 36 } }); // the foot of the last bar
    await expect(opened).toBeVisible();
    await page.goBack();
  });

  await test.step('sales have a view of their own, and both speak English', async () => {
    await results.show('Ventas');
    await expect(results.stat('Clientes que regresan')).toHaveText(/^\d+\s?%$/);
    await shell.inspect('sales');
    await shell.open('Ajustes');
    await results.show('English');
    await shell.open('Results');
    await expect(results.title).toHaveText('How your sales are going');
    await results.show('Feedback');
    await expect(results.card('Findings')).toContainText(/delivery/i);
    await shell.inspect('english');
  });
});

test('the filters narrow the figures, and follow her to the comments', async ({ page, shell, importing, results }) => {
  await importing.whole(
    csv('pedidos.csv', [
      'Pedido,Fecha,Canal,Producto,Total,Comentario',
      'A1,2026-01-31,Mostrador,Concha,10,Muy rica',
      'A2,2026-02-01,Mostrador,Concha,20,Estaba dura',
      'A3,2026-02-28,WhatsApp,Concha,40,Llegó tarde',
      'A4,2026-02-28,WhatsApp,Dona,80,Deliciosa',
      'A5,2026-03-01,WhatsApp,Dona,160,',
    ]),
  );
  await importing.button('Ver resultados').click();
  await expect(results.stat('Comentarios')).toHaveText('4');
  await results.filter('Periodo').selectOption('Febrero de 2026');
  await expect(results.stat('Comentarios')).toHaveText('3');
  await results.filter('Canal').selectOption('WhatsApp');
  await expect(results.stat('Comentarios')).toHaveText('2');
  await results.filter('Producto').selectOption('Concha');
  await expect(results.stat('Comentarios')).toHaveText('1');
  await shell.inspect('filtered');
  await results.stat('Comentarios').click();
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/Llegó tarde/]);
  await page.goBack();

  await results.show('Ventas');
  await expect(results.stat('Ventas')).toHaveText('$40.00');
  await results.filter('Periodo').selectOption('Marzo de 2026');
  await expect(page.getByText('Nada cumple estos filtros')).toBeVisible();
  await results.button('Quitar filtros').last().click();
  await expect(results.stat('Ventas')).toHaveText('$310.00');
});

test('a file with no comments leads with its sales', async ({ shell, importing, results }) => {
  await shell.open('Resultados');
  await shell.inspect('empty');
  await results.button('Importar un archivo').click();
  await importing.whole(
    csv('ventas.csv', [
      'Pedido,Fecha,Producto,Total,Teléfono',
      'A1,2026-01-20,Concha,20,5510000001',
      'A2,2026-02-14,Dona,30,5510000002',
      'A3,2026-02-15,Concha,40,5510000001',
    ]),
  );
  await importing.button('Ver resultados').click();
  await expect(results.title).toHaveText('Cómo van tus ventas');
  await expect(results.stat('Ticket promedio')).toHaveText('$30.00');
  await expect(results.stat('Clientes que regresan')).toHaveText(/^50\s?%$/);
  await expect(results.card('Mes a mes')).toContainText('Febrero de 2026 fue el mes más alto, con $70.00');
  await shell.inspect('no-comments');
});

test('with data and nothing pending, the app opens on the results', async ({ page, tanda, importing, results }) => {
  await importing.whole(bakery(60));
  await page.route('**/api/results/overview', (route) => route.abort(), { times: 1 });
  await tanda.killAndReopen();
  await expect(results.title).toHaveText('Lo que dicen tus clientes');
  await expect(results.alert).toContainText('perdió la conexión');
  await results.button('Intentar de nuevo').click();
  await expect(results.stat('Comentarios')).toHaveText('30');
});

test('figures that an import has outrun say so, and catch up', async ({ page, importing, results }) => {
  await importing.whole(bakery(60));
  await page.route('**/api/results/overview', async (route) => {
    const overview = await (await route.fetch()).json();
    await route.fulfill({ json: { ...overview, stale: true } });
  });
  await importing.button('Ver resultados').click();
  const notice = page.getByText('Hay una importación en curso');
  await expect(notice).toBeVisible();
  await page.unrouteAll({ behavior: 'wait' });
  await expect(notice).toBeHidden();
  await expect(results.stat('Comentarios')).toHaveText('30');
});
