import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures';
import { csv } from './support/sheets';

async function download(page: Page, button: string) {
  const started = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  const file = await started;
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(file.suggestedFilename());
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

test('exports follow the filters, and text stays text', async ({ page, shell, importing }) => {
  await importing.whole(
    csv('marzo.csv', [
      'Pedido,Fecha,Canal,Total,Comentario',
      'A1,2026-03-13,Web,20,=1+1 llegó frío',
      'A2,2026-03-14,Tienda,15,muy rico',
    ]),
  );
  await shell.open('Resultados');
  await page.getByRole('combobox', { name: 'Canal' }).selectOption('Web');
  await shell.button('Exportar').click();
  await expect(shell.dialog).toContainText('coincide con tus filtros');

  const { text } = await download(page, 'Guardar CSV');
  expect(text).toMatch(/^\uFEFFPedido,Fecha,.*\nA1,2026-03-13,.*,20\.00,'=1\+1 llegó frío,.*\n$/);
  const workbook = await download(page, 'Guardar libro');
  expect(workbook.name).toMatch(/^tanda-pedidos-.*\.xlsx$/);
  expect(workbook.text).toContain('xl/charts/chart1.xml');

  await page.keyboard.press('Escape');
  await expect(shell.button('Exportar')).toBeFocused();
});

test('the report of a month prints on one sheet', async ({ page, context, shell, importing }) => {
  const said = { '01': 'la entrega fue excelente', '02': 'la entrega llegó tardísimo', '03': 'muy rico' };
  const orders = Object.entries(said).flatMap(([month, comment]) =>
    Array.from({ length: 40 }, (_, n) => `P${month}-${n},2026-${month}-13,50,${n % 8 ? comment : 'está muy caro'}`),
  );
  await importing.whole(csv('pedidos.csv', ['Pedido,Fecha,Total,Comentario', ...orders]));
  await shell.open('Resultados');
  await shell.button('Exportar').click();
  await page.getByLabel('Mes del informe').selectOption('2026-02');
  const { name, text } = await download(page, 'Guardar informe');
  expect(name).toBe('tanda-informe-2026-02.html');
  await shell.inspect('export');

  const report = await context.newPage();
  await report.setContent(text);
  await expect(report.getByRole('heading', { level: 1 })).toHaveText('febrero de 2026');
  // At its fullest: every list as long as it can be, and every text too long for its place.
  await report.evaluate(() => {
    const find = (selector: string) => {
      const found = document.querySelector(selector);
      if (!found) throw new Error(`the report has no ${selector}`);
      return found;
    };
    for (const [selector, most] of Object.entries({ '.findings li': 4, 'tr + tr': 7, '.repeated li': 4 })) {
      const row = find(selector);
      while (document.querySelectorAll(selector).length < most) row.after(row.cloneNode(true));
    }
    find('h1').insertAdjacentHTML('afterend', '<p class="two-lines"></p>');
    for (const section of ['.figures', 'table']) {
      find(section).insertAdjacentHTML('afterend', '<p class="small remark one-line"></p>');
    }
    for (const text of document.querySelectorAll('[class*=-line]')) text.textContent = 'Muy largo. '.repeat(60);
  });
  await report.screenshot({ path: test.info().outputPath('report-fullest.png'), fullPage: true });
  for (const format of ['Letter', 'A4']) {
    const printed = await report.pdf({ format });
    expect(printed.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});
