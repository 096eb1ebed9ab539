import { join } from 'node:path';
import { root } from './support/build';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 1440, height: 1060 } });

// It stops short of any label: those would be the fake's.
test('the picture in the README', async ({ page, importing }) => {
  await importing.button('Probar con datos de ejemplo').click();
  await expect(importing.stat('Nuevas')).toBeVisible();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, 'docs/images/preview.png') });
});
