import { mkdir, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';

test('the screens notice what is imported behind them', async ({ page, tanda, shell, settings, results }) => {
  const folder = join(tanda.home, 'pedidos');
  const arrive = async (id: string, comment: string) => {
    const [path, saved] = [join(folder, `${id}.csv`), new Date(Date.now() - 3_600_000)];
    await writeFile(path, `Pedido,Fecha,Total,Comentario\n${id},2026-03-13,1234,${comment}\n`);
    await utimes(path, saved, saved);
    await tanda.tick();
  };
  await mkdir(folder);
  await shell.open('Ajustes');
  await settings.save('Carpeta vigilada', 'Ruta de la carpeta', folder);

  await shell.open('Comentarios');
  await arrive('A1', 'todo muy rico');
  await expect(page.getByText('todo muy rico').first()).toBeVisible();
  await arrive('A2', 'llegó frío');
  await expect(page.getByText('llegó frío').first()).toBeVisible();

  await shell.open('Resultados');
  await results.show('Ventas');
  await expect(results.stat('Ventas')).toContainText('2,468');
  await arrive('A3', 'muy caro');
  await expect(results.stat('Ventas')).toContainText('3,702');
});
