import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

/** Eight weeks from Monday 5 January 2026, with an order of 50 pesos each hour. On Saturdays they wait. */
function orders(withTimes: boolean) {
  const rows = Array.from({ length: 56 * 6 }, (_, n) => {
    const at = new Date(Date.UTC(2026, 0, 5 + Math.floor(n / 6), withTimes ? 9 + (n % 6) : 0));
    const comment = at.getUTCDay() === 6 ? 'Tardaron mucho en atenderme' : 'Todo estaba delicioso';
    return `P-${n + 1},${at.toISOString().slice(0, 19).replace('T', ' ')},Concha,50.00,${comment}`;
  });
  return csv('pedidos.csv', ['Pedido,Fecha,Producto,Total,Comentario', ...rows]);
}

test('a bad Saturday is told, and the keyboard opens a cell', async ({ page, shell, importing, results }) => {
  const card = 'Tu semana, hora por hora';
  await importing.whole(orders(true));
  await shell.open('Resultados');
  await expect(results.card('El tono, por semana')).toBeVisible();
  await results.show('Días y horas');
  await expect(page.getByRole('button', { name: /^Más quejas/ })).toContainText('en sábado');
  await expect(results.figure(card, 'Lunes de 09:00 a 10:00')).toHaveText('$400');
  await shell.inspect('sales');

  await results.show('Quejas');
  await results.figure(card, 'Lunes').focus();
  for (const key of ['Down', 'Down', 'Right', 'Right', 'Right', 'Right', 'Right'])
    await page.keyboard.press(`Arrow${key}`);
  await expect(results.figure(card, 'Sábado de 10:00 a 11:00')).toBeFocused();
  await shell.inspect('complaints');
  await page.keyboard.press('Enter');
  await expect(page.getByText('8 comentarios', { exact: true })).toBeVisible();
  await page.getByRole('button', { name: /de 10:00 a 11:00/i }).click();
  await expect(page.getByText('48 comentarios', { exact: true })).toBeVisible();
});

test('midnights give weekdays only, and last week is a period', async ({ page, shell, importing, results }) => {
  const card = 'Tu semana, día por día';
  await importing.whole(orders(false));
  await page.clock.setFixedTime(new Date(2026, 2, 4));
  await shell.open('Resultados');
  await results.show('Días y horas');
  await expect(results.figure(card, 'Lunes')).toHaveText('$2,400');
  await shell.inspect('days');
  await results.filter('Periodo').selectOption({ label: 'La semana pasada' });
  await expect(results.figure(card, 'Lunes')).toHaveText('$300');

  await page.getByRole('button', { name: 'Exportar' }).click();
  await expect(page.getByLabel('Periodo del informe')).toHaveValue('2026-02-23');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Guardar informe' }).click();
  expect((await download).suggestedFilename()).toBe('tanda-informe-2026-W09.html');
});

test('approximate dates are left out, and counted', async ({ page, shell, importing, results }) => {
  const dates = ['2026-03-02', '2026-03-03', '2025-06', '2025-07', '2026-02'];
  const rows = dates.map((date, n) => `Autor ${n},5,${date},Todo estaba delicioso ${n}`);
  await importing.whole(csv('reseñas.csv', ['Autor,Estrellas,Fecha,Reseña', ...rows]));
  await shell.open('Resultados');
  await results.show('Días y horas');
  await expect(results.card('Tu semana, día por día')).toContainText('Quedan fuera 3 fechas aproximadas.');
  await shell.inspect('reviews');
  await results.filter('Periodo').selectOption({ index: 2 });
  await expect(page.getByText('no se sabe si cae en este periodo')).toBeVisible();
});
