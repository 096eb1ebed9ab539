import { expect, test } from './support/fixtures';

// The sample is a workbook of 11,232 rows. Making it and the three clicks are counted too, so this errs on the long side.
test('from a workbook to what to fix on screen', async ({ importing, results }) => {
  await expect(importing.button('Elegir archivo')).toBeVisible();
  const start = performance.now();
  await importing.button('Probar con datos de ejemplo').click();
  await importing.start();
  await importing.button('Ver resultados').click();
  await results.card('Qué arreglar').getByRole('heading', { level: 3 }).first().waitFor();
  console.log(`${Math.round(performance.now() - start)} ms`);
});
