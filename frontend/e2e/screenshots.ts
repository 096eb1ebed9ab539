import { join } from 'node:path';
import { root } from './support/build';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 1440, height: 1060 } });

test('the preview', async ({ page, importing }) => {
  await importing.button('Probar con datos de ejemplo').click();
  await expect(importing.stat('Nuevas')).toBeVisible();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, 'docs/images/preview.png') });
});

// Its labels are the built-in rules': nothing is sent to the fake.
test('the overview', async ({ page, importing, results }) => {
  await importing.sample();
  await expect(results.filter('Periodo')).toBeVisible();
  await page.setViewportSize({ width: 1440, height: 1510 });
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, 'docs/images/overview.png') });
});
