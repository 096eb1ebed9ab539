import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';

const order = (id: string, comentario: string) => ({
  pedido: id,
  fecha: '2026-03-13',
  producto: 'Pastel',
  total: 1234,
  comentario,
});

/** Holds a port of this computer until it is released. */
async function takePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: (server.address() as AddressInfo).port, release: () => once(server.close(), 'close') };
}

/** Leaves the webhook off at a port of the test's own, since a real Tanda may have the usual one. */
async function prepare(page: Page, port: number) {
  await page.request.post(new URL('/api/webhook/move', page.url()).href, { data: { port, network: false } });
  await page.request.post(new URL('/api/webhook/set', page.url()).href, { data: { on: false } });
}

async function deliver(url: string, token: string, body: object) {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).status;
}

test('a delivery reaches Results, and its repeats do not', async ({ page, tanda, shell, settings, results }) => {
  const { port, release } = await takePort();
  await release();
  await prepare(page, port);
  await shell.open('Ajustes');
  const section = settings.section('Webhook');
  await expect(section.getByRole('switch')).not.toBeChecked();
  await expect(section).toContainText('hoja de Google');
  await section.getByRole('switch').click();
  const url = await section.getByLabel('Dirección', { exact: true }).inputValue();
  const token = await section.getByLabel('Contraseña (token)').inputValue();

  await section.getByRole('button', { name: 'Probar' }).click();
  await expect(section).toContainText('La prueba no guardó ningún pedido');
  await expect(section).toContainText('Todavía no llega ninguna');
  await section.evaluate((node) => node.scrollIntoView());
  await shell.inspect('on');

  // The example on the screen is one that Tanda reads.
  await section.getByText('Ejemplo para n8n y Make').click();
  const example = JSON.parse(await section.locator('code').last().innerText());
  for (let tries = 0; tries < 3; tries++) expect(await deliver(url, token, example)).toBe(200);
  await section.locator('dl').scrollIntoViewIfNeeded();
  await shell.inspect('example');
  expect(await deliver(url, token, { ...order('A2', ''), total: 'mucho' })).toBe(400);
  const deliveries = section.getByRole('listitem');
  await expect(deliveries).toHaveText([/No se pudo leer\s+\S+/, /Guardada\s+2 repeticiones absorbidas/]);
  await deliveries.last().scrollIntoViewIfNeeded();
  await shell.inspect('deliveries');

  await shell.open('Resultados');
  await results.show('Ventas');
  await expect(results.stat('Ventas')).toContainText('108');
  expect(await deliver(url, token, order('A3', 'llegó frío'))).toBe(200);
  await expect(results.stat('Ventas')).toContainText('1,342');

  await tanda.killAndReopen();
  await shell.open('Comentarios');
  await expect.poll(() => deliver(url, token, order('A4', 'caro, llámame al 55 0000 0012')).catch(() => 0)).toBe(200);
  await expect(page.getByText('caro, llámame al [teléfono]').first()).toBeVisible();

  await shell.open('Historial');
  await expect(page.getByRole('listitem', { name: 'Entregas del día por webhook' })).toHaveCount(1);
  await expect(settings.button('Deshacer')).toHaveCount(0);
  await shell.inspect('history');
});

test('she moves it from a taken port, and replaces its token', async ({ page, shell, settings }) => {
  const [taken, free] = [await takePort(), await takePort()];
  await free.release();
  await prepare(page, taken.port);
  await shell.open('Ajustes');
  const section = settings.section('Webhook');
  await section.getByRole('switch').click();
  const trouble = section.getByRole('status').filter({ hasText: String(taken.port) });
  await expect(trouble).toBeVisible();

  // The network is only chosen here, never saved.
  await section.getByText('Quién puede enviar', { exact: true }).click();
  await section.getByRole('radio', { name: 'Toda mi red' }).check();
  await expect(section.getByText('viajan sin cifrar')).toBeVisible();
  await section.getByLabel('Puerto').scrollIntoViewIfNeeded();
  await shell.inspect('reach');
  await section.getByRole('radio', { name: 'Solo esta computadora' }).check();
  await expect(section.getByText('viajan sin cifrar')).toBeHidden();
  await settings.save('Webhook', 'Puerto', String(free.port));
  await expect(trouble).toBeHidden();
  await taken.release();

  const url = await section.getByLabel('Dirección', { exact: true }).inputValue();
  const token = section.getByLabel('Contraseña (token)');
  const old = await token.inputValue();
  await settings.button('Cambiar la contraseña').click();
  await settings.button('Cambiarla').click();
  await expect(token).not.toHaveValue(old);
  expect(await deliver(url, old, order('A1', ''))).toBe(401);
  expect(await deliver(url, await token.inputValue(), order('A1', ''))).toBe(200);

  await section.getByRole('button', { name: 'Copiar Contraseña' }).click();
  await expect(section.getByRole('button', { name: 'Copiado Contraseña' })).toBeVisible();
  await expect(token).toHaveAttribute('type', 'password');
});
