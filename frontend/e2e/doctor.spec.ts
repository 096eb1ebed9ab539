import { expect, goodKey, test } from './support/fixtures';

test('she learns what fails, agrees to one paid test, and sees its cost', async ({ page, claude, shell, settings }) => {
  const section = settings.section('¿Todo funciona?');
  const result = (title: string) => section.getByRole('listitem').filter({ hasText: title });

  await shell.open('Ajustes');
  await settings.button('Revisar todo').click();
  await expect(result('Llave de Claude')).toContainText('Falta tu llave');
  await expect(result('Llavero')).toContainText('instala gnome-keyring');
  await expect(section).toContainText('No están en uso: Trabajo sin ti');

  await settings.enterKey(goodKey);
  await settings.button('Probar llave').waitFor();
  await settings.button('Revisar otra vez').click();
  await expect(result('Llave de Claude')).toContainText('Bien');
  await settings.button('Hacer la prueba').scrollIntoViewIfNeeded();
  await shell.inspect('doctor');

  await settings.button('Hacer la prueba').click();
  await expect(settings.dialog).toContainText(/Cuesta unos \$0\.000\d+\sUSD/);
  await shell.inspect('doctor-consent');
  expect(await claude.bill()).toEqual({});
  await settings.button('Aceptar y enviar').click();
  await expect(result('Envío de prueba')).toContainText('Costó 0.000021 USD');
  await expect(settings.section('Presupuesto')).toContainText(/\$0\.000021\sUSD gastados/);
  expect(Object.values(await claude.bill())).toEqual([1]);

  await shell.open('Historial');
  await expect(page.getByText('Prueba enviada a Claude')).toBeVisible();
});

test('two sheets of the same name each have their line', async ({ page, shell, settings }) => {
  const sheet = { part: 'sheet', title: 'Hoja «Pedidos»', outcome: 'passed', message: 'Se descargó completa.' };
  await page.route('**/api/doctor/run', async (route) => {
    const checkup: object = await (await route.fetch()).json();
    await route.fulfill({ json: { ...checkup, rest: [sheet, sheet] } });
  });

  await shell.open('Ajustes');
  await settings.button('Revisar todo').click();
  await expect(settings.section('¿Todo funciona?').getByText(sheet.title)).toHaveCount(2);
});
