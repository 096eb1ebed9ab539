// The manual's pictures. Their labels are the built-in rules': nothing is sent to the fake.
import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { root } from './support/build';
import { expect, test } from './support/fixtures';

const images = join(root, 'docs/images');

async function picture(page: Page, name: string, width: number, height: number) {
  await page.setViewportSize({ width, height });
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(images, `${name}.png`), animations: 'disabled' });
}

test.afterEach(async ({ claude }) => {
  expect(await claude.bill()).toEqual({});
});

test('the sample, from the start to its price', async ({ page, importing, results }) => {
  await expect(importing.button('Elegir archivo')).toBeVisible();
  await picture(page, 'start', 1200, 720);

  await importing.button('Probar con datos de ejemplo').click();
  await expect(importing.stat('Nuevas')).toBeVisible();
  await picture(page, 'preview', 1440, 1070);

  await importing.start();
  await importing.button('Ver resultados').click();
  await expect(results.stat('Comentarios')).toBeVisible();
  await picture(page, 'overview', 1280, 1130);

  await results.button('Ver cuánto cuesta con Claude').click();
  await expect(results.card('Lo que sale de tu computadora').getByRole('listitem')).toHaveCount(3);
  await picture(page, 'cost', 1200, 960);
});

test('the backup', async ({ page, shell, settings }) => {
  await shell.open('Ajustes');
  await expect(page.getByLabel('Pesos por dólar')).toBeVisible();
  await expect(page.getByRole('switch')).toHaveCount(3);
  await settings.button('Tus datos').click();
  // This part alone, since the data folder's path is further down.
  const { x, y, width, height } = await settings.section('Respaldo').evaluate((part) => part.getBoundingClientRect());
  const clip = { x: x - 24, y: y + 2, width: width + 48, height: height + 14 };
  await page.screenshot({ path: join(images, 'backup.png'), clip });
});
