import { expect, goodKey, test } from './support/fixtures';
import { bakery } from './support/sheets';

test('a key with no workspace is not saved, and she is told how to make another', async ({ page, shell, settings }) => {
  await shell.open('Ajustes');
  await settings.enterKey('claudetest-key-of-no-workspace');
  await expect(settings.alert).toContainText('sin espacio de trabajo');
  await page.getByText('¿Cómo consigo una llave?').click();
  await expect(page.getByText('sin él, la llave no sirve')).toBeVisible();
  await shell.inspect('no-workspace');
  await page.reload();
  await expect(settings.button('Probar y guardar')).toBeVisible();
});

test('with no keychain the form promises none', async ({ shell, settings }) => {
  await shell.open('Ajustes');
  await expect(settings.section('Llave de Claude')).toContainText('no tiene llavero');
  await expect(settings.section('Llave de Claude')).not.toContainText('Se guarda en el llavero');
});

test.describe('when Anthropic does not answer', () => {
  test.use({ claudeFlags: '-fail list=dropped' });

  test('the key is said to be untested, until it passes', async ({ page, shell, settings }) => {
    await shell.open('Ajustes');
    await settings.enterKey(goodKey);
    await expect(page.getByText('sin poder probarla')).toBeVisible();
    await shell.inspect('untested');
    await settings.button('Probar llave').click();
    await expect(page.getByText('La llave funciona')).toBeVisible();
    await expect(page.getByText('sin poder probarla')).toBeHidden();
  });
});

test.describe('with a batch on its way', () => {
  test.use({ claudeFlags: '-run 1h' });

  test('pasting the missing key ends the complaint', async ({ page, tanda, shell, importing, classify, settings }) => {
    await importing.whole(bakery(40));
    await shell.open('Clasificar');
    await classify.button('Clasificar todos').click();
    await settings.enterKey(goodKey);
    await classify.agree();
    await expect(page.getByText('En el horno')).toBeVisible();

    await tanda.killAndReopen();
    await shell.open('Clasificar');
    await expect(page.getByText('Falta tu llave')).toBeVisible();
    await classify.button('Abrir Ajustes').click();
    await settings.enterKey(goodKey);
    await expect(settings.button('Probar llave')).toBeVisible();
    await shell.open('Clasificar');
    await expect(page.getByText('En el horno')).toBeVisible();
    await expect(page.getByText('Falta tu llave')).toBeHidden();
  });
});
