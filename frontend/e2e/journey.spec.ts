import { expect, goodKey, test } from './support/fixtures';
import { bakery, comments } from './support/sheets';

const orders = 200_000;

test('from a spreadsheet to topics and tones, stopping on the way and paying once', async ({
  page,
  tanda,
  claude,
  shell,
  importing,
  classify,
  results,
  settings,
}) => {
  const sheet = bakery(orders);

  await test.step('the preview shows what would be stored', async () => {
    await expect(shell.title).toHaveText('Descubre qué dicen tus clientes');
    await shell.inspect('start');
    await importing.choose(sheet);
    await expect(importing.stat('Nuevas')).toHaveText('200,000');
    await expect(importing.column('Teléfono')).toHaveValue('phone');
  });

  await test.step('a paused import outlives a reload', async () => {
    await importing.startSlowly(20);
    await importing.button('Pausar').click();
    await expect(importing.unfinished).toHaveText(/pedidos\.csv: [\d,]+ de 200,000/);
    const paused = await importing.unfinished.innerText();
    await page.reload();
    await expect(importing.unfinished).toHaveText(paused);
    await shell.inspect('unfinished');
    await importing.button('Reanudar').click();
    await expect(importing.progress).toBeVisible();
  });

  await test.step('a killed import asks for its file again, and ends with every row once', async () => {
    await tanda.killAndReopen();
    await importing.button('Reanudar').click();
    await importing.choose(sheet, importing.dialog.getByRole('button', { name: 'Elegir archivo' }));
    await importing.whileHeld(() => shell.inspect('importing'));
    await importing.expectReceipt();
    await expect(importing.stat('Nuevas')).toHaveText('200,000');
  });

  await test.step('the price comes before the key, and nothing leaves before consent', async () => {
    await expect(importing.button('Ver resultados')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByText('Provisional', { exact: true })).toBeVisible();
    await results.button('Ver cuánto cuesta con Claude').click();
    await expect(page.getByText(`${comments.length} comentarios distintos`)).toBeVisible();
    await shell.inspect('cost');
    await classify.button('Probar con 100 primero').click();
    await expect(classify.dialog).toContainText('agrega tu llave');
    await shell.inspect('key');
    await settings.enterKey(goodKey);
    await expect(classify.dialog).toContainText('¿Enviar 100 comentarios a Claude?');
    await shell.inspect('consent');
    expect(await claude.bill()).toEqual({});
    await classify.agree();
  });

  await test.step('the trial redoes the estimate', async () => {
    await expect(page.getByText('Puedes cerrar la ventana')).toBeVisible();
    await shell.inspect('waiting');
    await classify.collect();
    await expect(classify.stat('Clasificados')).toHaveText('100');
    await classify.button('Ver el costo del resto').click();
    await expect(page.getByText('Recalculado con el uso real')).toBeVisible();
    await classify.button('Clasificar todos').click();
    await expect(classify.dialog).toContainText(`¿Enviar ${comments.length - 100} comentarios`);
    await classify.agree();
    await classify.collect();
    await shell.inspect('collected');
  });

  await test.step('the results cover every comment, and each text was billed once', async () => {
    await classify.button('Ver resultados').click();
    await expect(results.stat('Comentarios')).toHaveText('100,000');
    await expect(page.getByText(/^[\d,]+ de 100,000$/)).toHaveCount(3);
    await expect(page.getByText('Provisional', { exact: true })).toBeHidden();
    await shell.inspect('results');
    await results.show('Ventas');
    await expect(results.stat('Pedidos')).toHaveText('200,000');
    await expect(results.stat('Ventas')).toHaveText('$10,000,000.00');

    expect(Object.values(await claude.bill())).toEqual(comments.map(() => 1));
  });
});
