import type { Route } from '@playwright/test';
import { expect, goodKey, test } from './support/fixtures';
import { bakery } from './support/sheets';

const texts = 120;

test.beforeEach(async ({ shell, importing, settings }) => {
  await importing.whole(bakery(2 * texts));
  await shell.open('Ajustes');
  await settings.enterKey(goodKey);
  await settings.button('Probar llave').waitFor();
  await shell.open('Clasificar');
});

test('cancelling while her consent is being stored sends nothing', async ({ page, claude, shell, classify }) => {
  const held: Route[] = [];
  await page.route('**/api/claude/queue', (route) => void held.push(route));
  await classify.sendAll();
  await classify.dialog.getByRole('button', { name: 'Cancelar' }).click();
  await expect.poll(() => held).toHaveLength(1);
  await held[0]?.continue();
  await expect(classify.title).toHaveText('No se envió nada');
  await shell.inspect('nothing-sent');
  expect(await claude.bill()).toEqual({});
});

test.describe('when a send is slow', () => {
  test.use({ claudeFlags: '-run 1h -fail create=stored_then_held' });

  test('she is told so, and cancelling stops the batch', async ({ page, claude, shell, classify }) => {
    await classify.sendAll();
    await expect(classify.title).toHaveText('Enviando tus comentarios');
    await expect(page.getByText('El envío va lento')).toBeVisible({ timeout: 20_000 });
    await expect(page.getByText('Puedes cerrar la ventana')).toBeHidden();
    await shell.inspect('slow');
    await classify.cancel();
    await expect(page.getByText('Cancelado', { exact: true })).toBeVisible();
    await fetch(`${claude.address}/resume`, { method: 'POST' });
    await classify.collect();
    expect(Object.keys(await claude.bill())).toHaveLength(texts / 2); // the fake answers half before it stops
  });
});

test.describe('when the reply is lost and the batch runs on', () => {
  test.use({ claudeFlags: '-run 1h -fail create=stored_then_dropped' });

  test('its comments are no longer priced, and cancelling tells its limit', async ({ page, classify }) => {
    await classify.sendAll();
    await expect(page.getByText('Anthropic no confirmó un lote')).toBeVisible();
    await page.getByRole('radio', { name: 'Costo' }).check();
    await expect(page.getByText('No hay nada por enviar')).toBeVisible();
    await page.getByRole('radio', { name: 'Envíos' }).check();
    await classify.cancel();
    await expect(page.getByText('así que no se puede cancelar')).toBeVisible();
  });
});

test.describe('at her own spending limit', () => {
  test.use({ claudeFlags: '-fail create=own_limit' });

  test('she is told to raise it, and continues', async ({ page, classify }) => {
    await classify.sendAll();
    await expect(page.getByText('llegó a su límite de gasto')).toBeVisible();
    await classify.button('Continuar').click();
    await classify.collect();
    await expect(classify.stat('Clasificados')).toHaveText(String(texts));
  });
});

test.describe('when a whole batch is rejected', () => {
  test.use({ claudeFlags: '-retire claude-haiku-5-5' });

  test('its cause is on show', async ({ page, shell, classify }) => {
    await classify.sendAll();
    await classify.collect();
    await expect(page.getByText('ya no existe (model: claude-haiku-5-5)')).toBeVisible();
    await expect(page.getByText('Sin procesar')).toBeVisible();
    await shell.inspect('rejected');
  });
});

test.describe('when answers are far longer than assumed', () => {
  test.use({ claudeFlags: '-output-tokens 800' });

  test('the rest waits until she accepts the new price', async ({ page, claude, shell, classify }) => {
    await page.getByRole('radio', { name: 'Opus 5.5' }).check();
    await classify.sendAll();
    await classify.checkUntil('Tus envíos están detenidos');
    await expect(page.getByText('Los 20 comentarios que faltan costarían unos $0.17 USD, y no $0.078')).toBeVisible();
    await expect(page.getByText('se estimó en $0.39 USD')).toBeVisible();
    await shell.inspect('overrun');
    expect(Object.keys(await claude.bill())).toHaveLength(100);
    await classify.button('Aceptar el nuevo precio').click();
    await classify.collect();
    await expect(classify.stat('Clasificados')).toHaveText(String(texts));
  });
});

test('a halt for the budget leads to it, and raising it sends the rest', async ({
  page,
  shell,
  classify,
  settings,
}) => {
  await page.route(
    '**/api/claude/refresh',
    async (route) => {
      await page.evaluate(() =>
        fetch('/api/budget/set', {
          method: 'POST',
          headers: { 'Content-Type': 'application/json' },
          body: JSON.stringify({ monthly_usd: 0, auto_send: false }),
        }),
      );
      await route.continue();
    },
    { times: 1 },
  );
  await classify.sendAll();
  await expect(page.getByText('no cabe en tu presupuesto')).toBeVisible();
  await expect(classify.button('Continuar')).toBeHidden();
  await classify.button('Cambiar presupuesto').click();
  await settings.save('Presupuesto', 'Límite al mes', '5');
  await shell.open('Clasificar');
  await expect(page.getByText('Lotes enviados').first()).toBeVisible();
});
