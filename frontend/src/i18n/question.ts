import { catalogue } from './language.svelte';

/** The questions that a preview can ask. */
export const t = catalogue({
  es: {
    dates: (example: string) => `¿Qué fecha es ${example}?`,
    twoReadings: (row: string) =>
      `Está en la fila ${row} y se puede leer de dos maneras. Tu respuesta vale para toda la columna.`,
    mixedDates: 'Tus fechas vienen escritas de dos maneras',
    mixedDatesLead: (dayFirst: string, row: string, monthFirst: string, otherRow: string) =>
      `${dayFirst} (fila ${row}) lleva primero el día, y ${monthFirst} (fila ${otherRow}) el mes. Elige un orden para toda la columna: las filas que no se puedan leer así quedarán por corregir.`,
    asIn: (example: string) => `Como en ${example}`,
    dayFirst: 'Primero va el día',
    monthFirst: 'Primero va el mes',
    amounts: (example: string) => `¿Cuánto es ${example}?`,
    point: 'El punto separa los centavos',
    comma: 'La coma separa los centavos',
    ids: (order: string) => `Ya tienes un pedido ${order}, con otra fecha`,
    idsLead: (source: string, stored: string, file: string) =>
      `En «${source}» es del ${stored}; en este archivo, del ${file}. Pasa lo mismo con otros pedidos. ¿Qué ocurrió?`,
    corrected: 'Corregí las fechas',
    correctedNote: 'Son los mismos pedidos. Se actualizan.',
    restart: 'La numeración volvió a empezar',
    restartNote: 'Son pedidos nuevos. Se agregan.',
    otherShop: 'Es otra tienda',
    otherShopNote: 'Se guarda aparte, con su nombre.',
    shopName: 'Nombre de la otra tienda',
    shopNameTaken: 'Usa un nombre distinto al de la tienda que ya tienes.',
    useName: 'Usar este nombre',
    columns: '¿Qué hay en cada columna?',
    columnsLead: 'Señala abajo al menos una: la fecha, el importe o el comentario.',
    column: (field: string) => `¿Qué columna usamos como «${field}»?`,
    columnLead: 'Señálala abajo, en tus columnas.',
  },
  en: {
    dates: (example) => `Which date is ${example}?`,
    twoReadings: (row) => `It is in row ${row} and can be read in two ways. Your answer holds for the whole column.`,
    mixedDates: 'Your dates are written in two ways',
    mixedDatesLead: (dayFirst, row, monthFirst, otherRow) =>
      `${dayFirst} (row ${row}) has the day first, and ${monthFirst} (row ${otherRow}) the month. Choose one order for the whole column: rows that cannot be read that way will be left to fix.`,
    asIn: (example) => `As in ${example}`,
    dayFirst: 'The day comes first',
    monthFirst: 'The month comes first',
    amounts: (example) => `How much is ${example}?`,
    point: 'The point marks the cents',
    comma: 'The comma marks the cents',
    ids: (order) => `You already have an order ${order}, with another date`,
    idsLead: (source, stored, file) =>
      `In “${source}” it is dated ${stored}; in this file, ${file}. The same goes for other orders. What happened?`,
    corrected: 'I corrected the dates',
    correctedNote: 'They are the same orders, and are updated.',
    restart: 'The numbering started again',
    restartNote: 'They are new orders, and are added.',
    otherShop: 'It is another shop',
    otherShopNote: 'It is kept apart, under its own name.',
    shopName: 'Name of the other shop',
    shopNameTaken: 'Use a name other than that of the shop you already have.',
    useName: 'Use this name',
    columns: 'What is in each column?',
    columnsLead: 'Point out at least one below: the date, the amount or the comment.',
    column: (field) => `Which column should be used as “${field}”?`,
    columnLead: 'Point it out below, among your columns.',
  },
});
