import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

const header = 'Pedido,Fecha,Comentario';

/** Twenty comments in each of those months of 2025, of which so many say that it came cold. */
function months(numbers: number[], cold: number) {
  const rows = numbers.flatMap((month) =>
    Array.from({ length: 20 }, (_, n) => {
      const date = `2025-0${month}-${10 + (n % 19)}`;
      return `P-${month}-${n},${date},${n < cold ? 'El café llegó frío' : 'Todo muy rico'}`;
    }),
  );
  return csv(`desde-${numbers[0]}.csv`, [header, ...rows]);
}

test('a fix is noted, its verdict firms up as comments come, and it is removed', async ({ page, shell, importing }) => {
  await importing.whole(months([1, 2, 3, 4, 5, 6], 6));
  await shell.open('Resultados');
  await shell.button('Ya lo arreglé').click();
  await page.getByLabel('Qué cambiaste').fill('Vasos <b>térmicos</b>');
  await page.getByLabel('Desde cuándo').fill('2999-07-01');
  await shell.button('Anotar arreglo').click();
  await expect(shell.dialog.getByRole('alert')).toContainText('Esa fecha todavía no llega');
  await page.getByLabel('Desde cuándo').fill('2025-07-01');
  await shell.inspect('fix-dialog');
  await shell.button('Anotar arreglo').click();

  const fix = page.getByRole('list', { name: 'Tus arreglos' }).getByRole('listitem');
  await expect(fix).toContainText('Vasos <b>térmicos</b>');
  await expect(fix).toContainText(/Aún no se sabe.*faltan unas \d+ semanas/s);

  await importing.drop(months([7, 8, 9], 1));
  await importing.start();
  await importing.expectReceipt();
  await shell.open('Resultados');
  await expect(fix).toContainText(/Funcionó.*36 de 120.*3 de 60/s);
  await fix.scrollIntoViewIfNeeded();
  await shell.inspect('fix-verdict');

  await fix.getByRole('button', { name: 'Quitar' }).click();
  await shell.button('Quitar arreglo').click();
  await expect(fix).toHaveCount(0);
});

test('an urgent alert leads to its comment', async ({ page, shell, importing }) => {
  const rows = ['A1,2026-03-13,Todo muy rico', 'A2,2026-03-14,Vi una cucaracha en la vitrina'];
  await importing.whole(csv('marzo.csv', [header, ...rows]));
  await shell.open('Historial');
  const alert = page.getByRole('main').getByRole('listitem', { name: 'Un cliente reporta algo urgente' });
  await expect(alert).toContainText('habla de plagas');
  await shell.inspect('urgent-alert');
  await alert.getByRole('button', { name: 'Revisar' }).click();
  await expect(page.getByText('cucaracha').first()).toBeVisible();
  await expect(page.getByText('Todo muy rico')).toHaveCount(0);
});
