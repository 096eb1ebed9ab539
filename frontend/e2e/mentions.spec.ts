import { CommentsPage } from './pages/comments';
import { test as base, expect } from './support/fixtures';
import { csv } from './support/sheets';

const test = base.extend<{ comments: CommentsPage }>({ comments: ({ page }, use) => use(new CommentsPage(page)) });

const mixed = '😀 Me atendieron muy bien, pero el café llegó frío. Fuimos el día del niño y éramos cinco.';
const long = `${'Fuimos el domingo con toda la familia. '.repeat(20)}El servicio fue muy lento.`;
const written = [
  mixed,
  long,
  'Todo está muy caro',
  'La sopa estaba fría',
  '¡TODO esta muy caro!',
  'Venía sin servilletas',
];
const sheet = csv('pedidos.csv', [
  'Pedido,Fecha,Comentario',
  ...written.map((text, at) => `P-${at + 1},2026-03-${28 - at},"${text}"`),
]);

test.beforeEach(({ importing }) => importing.whole(sheet));

test('she sees each mention, and adds, changes and removes one by clicks', async ({ page, shell, comments }) => {
  await shell.open('Comentarios');
  await expect(comments.selected).toContainText('Llega frío');
  await expect(comments.mentions).toHaveText(['Atención', 'Llega frío']);
  await expect(comments.quotes).toHaveText([/atendieron muy bien/, /llegó frío/]);
  expect(await comments.selectedComment.locator('.text').textContent()).toBe(mixed);
  await shell.inspect('mentions');

  await comments.selectWords('éramos cinco');
  await comments.button('Agregar mención').click();
  const picker = page.getByRole('dialog');
  await expect(picker).toContainText('«éramos cinco»');
  await shell.inspect('picker');
  await picker.getByRole('button', { name: 'Local, neutro' }).click();
  await expect(comments.quotes.last()).toHaveText('éramos cinco');
  await expect(comments.selected).toContainText('Tú');

  await comments.button('Cambiar la mención Llega frío').click();
  await picker.getByRole('button', { name: 'Mal sabor' }).click();
  await expect(comments.mentions).toHaveText(['Atención', 'Mal sabor', 'Local']);
  await expect(comments.quotes.nth(1)).toContainText('llegó frío');

  await comments.button('Quitar la mención Atención, positivo').click();
  await expect(comments.mentions).toHaveText(['Mal sabor', 'Local']);
  await comments.button('Deshacer').click();
  await expect(comments.mentions).toHaveCount(3);
  await page.reload();
  await expect(comments.quotes).toHaveText([/atendieron muy bien/, /llegó frío/, 'éramos cinco']);
  await comments.button('Quitar mi corrección').click();
  await expect(comments.mentions).toHaveText(['Atención', 'Llega frío']);
});

test('keys correct the mentions of every equal comment, in a problem’s list', async ({ page, shell, comments }) => {
  await shell.open('Comentarios');
  await page.getByLabel('Filtrar por tema o problema').selectOption('problem:caro');
  await expect(comments.rows).toHaveCount(2);
  await comments.rows.first().click();

  await comments.selectWords('Todo está');
  await comments.press('t', 'm');
  await page.keyboard.type('llega frio');
  await comments.press('Enter');
  await expect(comments.rows).toHaveText([/Llega frío/, /Llega frío/]);
  await comments.press('j');
  await expect(comments.selectedComment.getByTitle('Llega frío')).toHaveText('TODO esta');

  // The comment leaves the list with its problem, and stays in hand.
  await comments.press('n', 'Delete');
  await expect(comments.rows).toHaveCount(1);
  await expect(comments.mentions).toHaveText(['Llega frío']);
  await expect(comments.label).toHaveText([/Producto/, /Negativo/]);
  await comments.press('7');
  await expect(comments.mentions).toHaveText(['Llega frío', 'Local']);
  await comments.press('z', 'z');
  await expect(comments.rows).toHaveCount(2);

  await page.getByRole('button', { name: 'Quitar el filtro' }).click();
  await expect(comments.rows).toHaveCount(written.length);
});

test('a problem’s list shows the words that name it, however late they come', async ({ page, shell, comments }) => {
  await shell.open('Comentarios');
  await page.getByLabel('Filtrar por tema o problema').selectOption('problem:espera');
  await expect(comments.selected).toContainText(/^\s*….{0,20}servicio fue muy lento/);
  await expect(comments.selectedComment.getByTitle('Servicio lento')).toBeInViewport();
});

test('she adds a problem, then renames, merges, retires and brings back', async ({
  page,
  shell,
  comments,
  settings,
}) => {
  const dialog = page.getByRole('dialog');
  const save = () => dialog.getByRole('button', { name: 'Guardar' }).click();
  async function inSettings(button: string) {
    await shell.open('Ajustes');
    await page.getByText('Ver y cambiar los problemas').click();
    await settings.button(button).click();
  }
  async function expectLastRow(text: RegExp) {
    await expect(dialog).toBeHidden();
    await shell.open('Comentarios');
    await expect(comments.rows.last()).toContainText(text);
  }

  await inSettings('Agregar problema');
  await dialog.getByLabel('Nombre').fill('llega frio');
  await dialog.getByLabel('Cómo lo dicen').fill('sin servilletas');
  await save();
  await expect(dialog).toContainText('Ya hay un problema llamado «Llega frío»');
  await dialog.getByLabel('Nombre').fill('<b>Faltan</b> servilletas');
  await save();
  await expectLastRow(/<b>Faltan<\/b> servilletas/);

  await inSettings('Editar «<b>Faltan</b> servilletas»');
  await dialog.getByLabel('Nombre').fill('Desechables');
  await dialog.getByLabel('Cómo se cuenta').selectOption('Junto con «Mal sabor»');
  await shell.inspect('problem');
  await save();
  await expect(settings.section('Problemas')).toContainText(/Desechables\s+Cuenta como «Mal sabor»/);
  await settings.section('Problemas').scrollIntoViewIfNeeded();
  await shell.inspect('problems');
  await expectLastRow(/Mal sabor/);

  await inSettings('Recuperar Desechables');
  await expect(settings.button('Editar «Desechables»')).toBeVisible();
  await expectLastRow(/Desechables/);

  await inSettings('Editar «Llega frío»');
  await dialog.getByLabel('Cómo se cuenta').selectOption('No contarlo (retirar)');
  await save();
  await expectLastRow(/Desechables/);
  await expect(comments.list).not.toContainText('Llega frío');
});

test('she is told of the problems that a retired topic leaves, and moves one', async ({ page, shell, settings }) => {
  await shell.open('Ajustes');
  await settings.button('Retirar Limpieza').click();
  const notice = page.getByText('Claude no busca estos problemas');
  await expect(notice).toContainText('Plagas');
  await page.getByText('Ver y cambiar los problemas').click();
  await settings.button(/Editar «Plagas/).click();
  await settings.dialog.getByLabel('Cómo se cuenta').selectOption('No contarlo (retirar)');
  await expect(settings.dialog).toContainText('dejará de avisarte');
  await settings.dialog.getByLabel('Cómo se cuenta').selectOption('Por separado');
  await settings.dialog.getByLabel('Tema').selectOption('Producto');
  await settings.dialog.getByRole('button', { name: 'Guardar' }).click();
  await expect(notice).not.toContainText('Plagas');
});
