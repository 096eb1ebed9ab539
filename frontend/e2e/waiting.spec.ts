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
