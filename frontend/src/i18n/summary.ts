import { plural } from './format';
import { catalogue } from './language.svelte';

const named = 4;
const someOf = (values: string[]) => values.slice(0, named).join(', ') + (values.length > named ? '…' : '');

/** The parts of the sentence that opens a preview, and the lines that say what it leaves out. */
export const t = catalogue({
  es: {
    soFar: 'Por ahora:',
    sales: (count: number) => plural(count, '# venta', '# ventas'),
    orders: (count: number) => plural(count, '# pedido', '# pedidos'),
    reviews: (count: number) => plural(count, '# reseña', '# reseñas'),
    during: (month: string) => ` de ${month}`,
    between: (first: string, last: string) => ` de ${first} a ${last}`,
    fromColumn: (header: string) => `, de la columna ${header}`,
    timesQuantity: (header: string) => ` por ${header}`,
    sheetsLeftOut: (sheets: string) => `No se tomaron estas hojas: ${sheets}.`,
    rowsLeftOut: (filters: string) => `No cuentan las filas con ${filters}.`,
    rowsWith: (header: string, values: string[]) => `${someOf(values.map((value) => `«${value}»`))} en ${header}`,
    change: 'Cambiar',
    whichSheets: 'las hojas',
    whichRows: 'las filas que cuentan',
  },
  en: {
    soFar: 'So far:',
    sales: (count) => plural(count, '# sale', '# sales'),
    orders: (count) => plural(count, '# order', '# orders'),
    reviews: (count) => plural(count, '# review', '# reviews'),
    during: (month) => ` in ${month}`,
    between: (first, last) => ` from ${first} to ${last}`,
    fromColumn: (header) => `, from the column ${header}`,
    timesQuantity: (header) => ` times ${header}`,
    sheetsLeftOut: (sheets) => `These sheets were not taken: ${sheets}.`,
    rowsLeftOut: (filters) => `Rows with ${filters} do not count.`,
    rowsWith: (header, values) => `${someOf(values.map((value) => `“${value}”`))} in ${header}`,
    change: 'Change',
    whichSheets: 'the sheets',
    whichRows: 'which rows count',
  },
});
