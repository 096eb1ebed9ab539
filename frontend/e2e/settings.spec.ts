import { expect, goodKey, test } from './support/fixtures';
import { bakery } from './support/sheets';

test('a wrong key is refused, and a right one passes its test', async ({ page, shell, settings }) => {
  await shell.open('Ajustes');
  await settings.enterKey('sk-ant-wrong');
  await expect(settings.alert).toContainText('llave');
  await settings.enterKey(goodKey);
  await settings.button('Probar llave').click();
  await expect(page.getByText('La llave funciona')).toBeVisible();
  await shell.inspect('settings');
});

test('her prices and her budget decide what can be sent', async ({ page, shell, importing, classify, settings }) => {
  await importing.whole(bakery(300));
  await shell.open('Ajustes');
  await settings.save('Precios', 'Haiku 5.5: Lo que lee', '100');
  await settings.save('Presupuesto', 'Límite al mes', '1');
  await shell.open('Clasificar');
  await expect(classify.stat('Te queda este mes')).toHaveText('$1.00 USD');
  await expect(page.getByText('cuesta más de lo que te queda este mes')).toBeVisible();
  await expect(classify.button('Clasificar todos')).toBeDisabled();
});

test('language and theme change at once, and are remembered', async ({ page, shell }) => {
  await shell.open('Ajustes');
  await page.getByRole('radio', { name: 'English' }).check();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.reload();
  await expect(shell.title).toHaveText('Settings');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('About gives the version, the data folder and the licences', async ({ page, tanda, shell, settings }) => {
  await shell.open('Ajustes');
  await settings.button('Acerca de').click();
  await expect(page.getByRole('definition')).toContainText(['dev', tanda.home]);
  await shell.inspect('about');

  await settings.button('Licencias de terceros').click();
  for (const [name, words] of [
    ['modernc.org/sqlite', 'Redistribution and use'],
    ['github.com/wailsapp/wails/v2', 'MIT License'],
    ['@fontsource-variable/inter', 'Open Font License'],
    ['chart.js', 'MIT License'],
  ] as const) {
    const entry = settings.dialog.getByRole('group').filter({ has: page.getByText(name, { exact: true }) });
    await entry.getByText(name, { exact: true }).click();
    await expect(entry.locator('pre')).toContainText(words);
  }
  await shell.inspect('licences');
});
