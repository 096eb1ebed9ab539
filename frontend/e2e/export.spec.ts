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
  expect(workbook.name).toMatch(/^tanda-datos-.*\.xlsx$/);
  expect(workbook.text).toContain('xl/charts/chart1.xml');

  await page.keyboard.press('Escape');
  await expect(shell.button('Exportar')).toBeFocused();
});

const said = {
  '01': 'la entrega fue excelente',
  '02': 'la entrega llegó tardísimo',
  '03': 'muy rico',
};
const asides = [
  'está muy caro',
  'el café llegó frío',
  'el servicio es muy lento',
  'deberían abrir los domingos',
  'muy rico',
];
const threeMonths = csv('pedidos.csv', [
  'Pedido,Fecha,Canal,Total,Comentario',
  ...Object.entries(said).flatMap(([month, comment]) =>
    Array.from(
      { length: 40 },
      (_, n) => `P${month}-${n},2026-${month}-13,${n ? 'Web' : 'Tienda'},50,${asides[n % 20] ?? comment}`,
    ),
  ),
]);

test('the report of a month or a quarter prints on one sheet', async ({ page, context, shell, importing }) => {
  await importing.whole(threeMonths);
  await shell.open('Resultados');
  await shell.button('Exportar').click();
  const report = await context.newPage();
  for (const [period, heading] of Object.entries({
    '2026-Q1': 'enero a marzo de 2026',
    '2026-02': 'febrero de 2026',
  })) {
    await page.getByLabel('Periodo del informe').selectOption(period);
    const { name, text } = await download(page, 'Guardar informe');
    expect(name).toBe(`tanda-informe-${period}.html`);
    await report.setContent(text);
    await expect(report.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expect(report.locator('.actions > li')).toHaveCount(3);
    await expect(report.locator('.actions > li').first()).toContainText('tardísimo');
  }
  await shell.inspect('export');

  // At its fullest: every list as long as it can be, and every text too long for its place.
  await report.evaluate(() => {
    const find = (selector: string) => {
      const found = document.querySelector(selector);
      if (!found) throw new Error(`the report has no ${selector}`);
      return found;
    };
    const fix = '<li><p class="one-line"></p><p class="two-lines"></p></li>';
    find('section').insertAdjacentHTML('afterend', `<section><h2>…</h2><ul class="fixes small">${fix}</ul></section>`);
    for (const [selector, most] of Object.entries({
      '.actions > li:nth-child(1) .quotes li': 3,
      '.actions > li:nth-child(2) .quotes li': 3,
      '.actions > li:nth-child(3) .quotes li': 3,
      '.fixes li': 3,
      '.findings li': 2,
      'tr + tr': 5,
      '.strengths li': 2,
      '.repeated li': 2,
    })) {
      const row = find(selector);
      while (document.querySelectorAll(selector).length < most) row.after(row.cloneNode(true));
    }
    find('h1').insertAdjacentHTML('afterend', '<p class="small two-lines"></p>');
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

test('the summary of what is on show is copied, or left selected', async ({ page, context, shell, importing }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await importing.whole(threeMonths);
  await shell.open('Resultados');
  await page.getByRole('combobox', { name: 'Canal' }).selectOption('Tienda');
  await shell.button('Exportar').click();
  await shell.button('Copiar resumen').click();
  const dialog = page.getByRole('dialog', { name: 'Resumen para WhatsApp' });
  const text = dialog.getByRole('textbox');
  await expect(dialog).toContainText('Copiado');
  await expect(text).toHaveValue(/Canal: Tienda\n.*\n\nPor arreglar:\n1\. Les parece caro: 3 de 3 comentarios/);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await text.inputValue());
  await shell.inspect('digest');
  await shell.button('Listo').click();
  await expect(shell.button('Copiar resumen')).toBeFocused();

  // As in a webview that has no clipboard to offer.
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    Object.defineProperty(document, 'execCommand', { value: () => false });
  });
  await shell.button('Copiar resumen').click();
  await expect(dialog).toContainText('Ctrl+C');
  await expect(text).toBeFocused();
  const selected = (field: HTMLTextAreaElement) => field.value.slice(field.selectionStart, field.selectionEnd);
  expect(await text.evaluate(selected)).toBe(await text.inputValue());
});
