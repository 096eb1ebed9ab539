import { catalogue } from './language.svelte';

/** What became of a file's rows, in the preview and on the receipt. */
export const t = catalogue({
  es: {
    row: 'Fila',
    outcome: 'Resultado',
    before: 'antes:',
    after: 'ahora:',
    empty: 'vacío',
    cancelled: 'Cancelado',
    otherCustomer: 'Cambió el teléfono del cliente.',
    differingReview: 'Repite el número de otra reseña, con datos distintos. Cuenta una sola vez.',
    outcomes: {
      added: 'Nueva',
      updated: 'Con cambios',
      unchanged: 'Sin cambios',
      copy: 'Repetida',
      skipped: 'Omitida',
      rejected: 'Por corregir',
    },
    groups: {
      added: 'Nuevas',
      updated: 'Con cambios',
      unchanged: 'Sin cambios',
      copy: 'Repetidas',
      skipped: 'Omitidas',
      rejected: 'Por corregir',
    },
    reasons: {
      exact_copy: () => 'Es igual a otra fila. Cuenta una sola vez.',
      differing_copy: () =>
        'Repite el pedido y el producto de otra fila, con datos distintos. Revisa en tu hoja cuál es la correcta.',
      totals_row: () => 'Es una fila de totales. Solo sirve para comprobar la suma.',
      repeated_header: () => 'Repite los encabezados.',
      not_an_order: () => 'Parece una nota o un título.',
      filtered_out: () => 'Parece un gasto, o es de las filas que dejaste fuera.',
      bad_date: (cell: string) => `«${cell}» no es una fecha. Escríbela como las demás y vuelve a importar.`,
      bad_amount: (cell: string) => `«${cell}» no es un importe. Deja solo el número y vuelve a importar.`,
      rounded_id: (cell: string) =>
        `Excel recortó su número a «${cell}». Descarga de nuevo el archivo e impórtalo sin abrirlo en Excel.`,
      extra_cells: () => 'Tiene más celdas que encabezados. Busca una coma o una comilla de más y vuelve a importar.',
    },
    sum: (ours: string) => `Los importes suman ${ours}.`,
    sumAgrees: (ours: string) => `Los importes suman ${ours}, igual que tu fila de totales.`,
    sumDiffers: (ours: string, hers: string, gap: string) =>
      `Los importes suman ${ours} y tu fila de totales dice ${hers}: hay ${gap} de diferencia. Tanda no suma las filas repetidas, canceladas ni por corregir.`,
  },
  en: {
    row: 'Row',
    outcome: 'Outcome',
    before: 'before:',
    after: 'now:',
    empty: 'empty',
    cancelled: 'Cancelled',
    otherCustomer: 'The customer’s phone changed.',
    differingReview: 'It repeats another review’s number with different details, and counts once.',
    outcomes: {
      added: 'New',
      updated: 'Changed',
      unchanged: 'Unchanged',
      copy: 'Repeated',
      skipped: 'Skipped',
      rejected: 'To fix',
    },
    groups: {
      added: 'New',
      updated: 'Changed',
      unchanged: 'Unchanged',
      copy: 'Repeated',
      skipped: 'Skipped',
      rejected: 'To fix',
    },
    reasons: {
      exact_copy: () => 'It equals another row, so it counts once.',
      differing_copy: () =>
        'It repeats another row’s order and product with different details. Check in your sheet which is right.',
      totals_row: () => 'It is a totals row, used only to check the sum.',
      repeated_header: () => 'It repeats the headers.',
      not_an_order: () => 'It looks like a note or a title.',
      filtered_out: () => 'It looks like an expense, or is among the rows that you left out.',
      bad_date: (cell) => `“${cell}” is not a date. Write it like the others and import again.`,
      bad_amount: (cell) => `“${cell}” is not an amount. Leave only the number and import again.`,
      rounded_id: (cell) =>
        `Excel shortened its number to “${cell}”. Download the file again and import it without opening it in Excel.`,
      extra_cells: () => 'It has more cells than headers. Look for a stray comma or quote and import again.',
    },
    sum: (ours) => `The amounts add up to ${ours}.`,
    sumAgrees: (ours) => `The amounts add up to ${ours}, the same as your totals row.`,
    sumDiffers: (ours, hers, gap) =>
      `The amounts add up to ${ours} and your totals row says ${hers}, a difference of ${gap}. Tanda does not add rows that are repeated, cancelled or still to fix.`,
  },
});
