import { expect, goodKey, test } from './support/fixtures';
import { bakery } from './support/sheets';

const texts = 20;
const paidOnce = Array.from({ length: texts }, () => 1);

test.beforeEach(async ({ importing, classify, settings }) => {
  await importing.whole(bakery(2 * texts));
  await importing.button('Ver cuánto cuesta clasificar').click();
  await classify.button('Clasificar todos').click();
  await settings.enterKey(goodKey);
  await classify.agree();
});

test.describe('with no credit', () => {
  test.use({ claudeFlags: '-fail create=no_credit' });

  test('she is told so, and continues after a top-up', async ({ page, claude, shell, classify }) => {
    await expect(page.getByText('se quedó sin saldo')).toBeVisible();
    await shell.inspect('halted');
    await classify.button('Continuar').click();
    await classify.collect();
    expect(Object.values(await claude.bill())).toEqual(paidOnce);
  });
});

test.describe('when the reply to a submission is lost', () => {
  test.use({ claudeFlags: '-fail create=stored_then_dropped' });

  test('the batch is found, and not sent again', async ({ claude, classify }) => {
    await classify.collect();
    await expect(classify.stat('Clasificados')).toHaveText(String(texts));
    expect(Object.values(await claude.bill())).toEqual(paidOnce);
  });
});

test.describe('when a batch cannot be confirmed', () => {
  test.use({ claudeFlags: '-fail create=overloaded' });

  test.beforeEach(async ({ page, classify }) => {
    await expect(page.getByText('Anthropic no confirmó un lote')).toBeVisible();
    await classify.button('Revisar ahora').click();
    await expect(page.getByText(`No pudimos confirmar si Claude recibió ${texts} comentarios`)).toBeVisible();
  });

  test('it is sent again only once she agrees', async ({ page, claude, shell, classify }) => {
    await expect(page.getByRole('main')).not.toContainText('--');
    await shell.inspect('doubtful');
    expect(await claude.bill()).toEqual({});
    await classify.button('Aceptar y enviar de nuevo').click();
    await classify.collect();
    await expect(page.getByText('Enviado de nuevo')).toBeVisible();
    expect(Object.values(await claude.bill())).toEqual(paidOnce);
  });

  test('cancelling ends the wait, and leaves her the choice', async ({ page, claude, classify }) => {
    await classify.cancel();
    await expect(classify.title).toHaveText('Tus envíos terminaron');
    await expect(page.getByText('Cancelado', { exact: true })).toBeVisible();
    await expect(classify.stat('En camino')).toHaveText('0');
    await expect(classify.button('Aceptar y enviar de nuevo')).toBeVisible();
    expect(await claude.bill()).toEqual({});
  });
});
