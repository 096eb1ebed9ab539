/** A file as Playwright uploads it. */
export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

/** A text file with the given lines. */
export function csv(name: string, lines: string[]): Upload {
  return { name, mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n') + '\n') };
}

const products = ['Concha de vainilla', 'Pastel de tres leches', 'Bolillo', 'Rosca de canela', 'Pan de elote'];
const remarks = [
  'estaba delicioso',
  'llegó tarde y frío',
  'está muy caro',
  'me atendieron muy bien',
  'ojalá abrieran más temprano',
  'sin azúcar, por favor',
];
const occasions = ['Para la oficina', 'Para mi mamá', 'Para el desayuno', 'Para una fiesta', 'Para la escuela'];

/** The distinct comments of a bakery's sheet. */
export const comments = occasions.flatMap((occasion) =>
  products.flatMap((product) => remarks.map((remark) => `${occasion}: ${product.toLowerCase()}, ${remark}`)),
);

/** A bakery's orders of 50 pesos each over two years. Every other one has a comment. */
export function bakery(orders: number): Upload {
  const rows = Array.from({ length: orders }, (_, index) => {
    const date = new Date(Date.UTC(2025, 0, 1 + Math.floor((index / orders) * 700))).toISOString().slice(0, 10);
    const comment = index % 2 ? '' : comments[(index / 2) % comments.length];
    return `P-${index + 1},${date},WhatsApp,${products[index % products.length]},50.00,55${10_000_000 + (index % 900)},"${comment}"`;
  });
  return csv('pedidos.csv', ['Pedido,Fecha,Canal,Producto,Total,Teléfono,Comentario', ...rows]);
}
