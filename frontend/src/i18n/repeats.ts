import { day, number, plural } from './format';
import { catalogue } from './language.svelte';

/** The days of an incident, which a sheet with no dates lacks. */
export const days = (from: string, to: string) =>
  from === to ? from && day(from, 'long') : `${day(from)} – ${day(to)}`;

export const t = catalogue({
  es: {
    section: 'Repetidos',
    title: 'Pedidos repetidos',
    lead: (rows: number, orders: number) =>
      `En estas fechas, tu hoja recibió ${plural(rows, '# fila', '# filas')} por ${plural(orders, '# pedido real', '# pedidos reales')}. Las copias no cuentan en tus ventas.`,
    onlySuspects: 'Hay filas iguales a otras, escritas casi a la vez. Solo tú sabes si fueron dos compras o una.',
    emptyTitle: 'Ningún pedido repetido',
    emptyLead: 'Tanda los busca después de cada importación, y te avisa si un pedido llega más de una vez.',
    incident: 'Incidente',
    undated: 'Sin fecha',

    orders: 'Pedidos con copias',
    extraRows: 'Filas de más',
    customers: 'Clientes afectados',
    overstated: 'Ventas que se habrían inflado',
    noPhones: 'Sin teléfono no se sabe',
    noAmounts: 'Tu hoja no trae importes',

    chart: 'Filas y pedidos reales',
    chartLead: 'Cada barra son las filas que llegaron: abajo los pedidos, encima sus copias.',
    realOrders: 'Pedidos reales',
    when: 'Cuándo',

    clean: 'Para limpiar tu hoja',
    cleanLead:
      'Borra estas filas de abajo hacia arriba, para que los números no se recorran. Tanda nunca cambia tu archivo.',
    decideFirst: (rows: number) =>
      plural(
        rows,
        'Antes decide abajo sobre # copia con diferencias: puede ser una corrección u otro pedido.',
        'Antes decide abajo sobre # copias con diferencias: pueden ser correcciones u otros pedidos.',
      ),
    nothingToClean: 'No queda ninguna fila por borrar en tu hoja.',

    copies: 'Las copias de cada pedido',
    copiesLead: 'Si una copia era un pedido de verdad, recupérala y contará en tus ventas.',
    times: (rows: number) => plural(rows, '# fila', '# filas'),
    unnamed: 'Pedido',
    unlisted: (orders: number) =>
      `${plural(orders, 'Hay # pedido más', 'Hay # pedidos más')}. Sus filas están en la lista para limpiar.`,
    row: 'Fila',
    product: 'Producto',
    quantity: 'Cantidad',
    amount: 'Importe',
    state: 'Estado',
    counts: 'La que cuenta',
    copy: 'Copia',
    differs: 'Copia con diferencias',
    restored: 'Recuperada',
    cleaned: 'Ya no está en tu hoja',
    restore: 'Recuperar',
    wasCopy: 'Sí era copia',
    apply: 'Es la corrección',
    restoreAsk: (row: number) => `¿La fila ${row} era un pedido real?`,
    restoreLead: 'Contará como un pedido más en tus ventas, también cuando vuelvas a importar tu hoja.',
    restoreYes: 'Sí, recuperarla',

    suspects: 'Parecen repetidos',
    suspectsLead: (count: number) =>
      count > 0
        ? plural(
            count,
            'Queda # por decidir. Mientras tanto, cuenta en tus ventas.',
            'Quedan # por decidir. Mientras tanto, cuentan en tus ventas.',
          )
        : 'Ya decidiste todos.',
    suspicions: {
      equal_rows: (row: number) => `igual a la fila ${row}`,
      doubled_lines: (row: number) => `repite entero el pedido de la fila ${row}`,
      another_id: (row: number) => `con otro número, igual al pedido de la fila ${row}`,
    },
    rows: (rows: number[]) => `${rows.length > 1 ? 'Filas' : 'Fila'} ${rows.join(', ')}`,
    at: (time: string) => `de las ${time}`,
    isCopy: 'Es copia',
    isReal: 'Es real',
    allCopies: (count: number) => `Marcar ${number(count)} como copias`,
    verdicts: { copy: 'Copia: no cuenta', real: 'Real: sí cuenta' },
    takeBack: 'Cambiar',

    write: 'Escribir informe',
    report: 'Informe del incidente',
    reportLead:
      'Tanda escribe el resumen, el impacto y la cronología, sin datos personales. Las causas y las acciones las completas tú.',
    began: (moment: string) => `La primera copia llegó el ${moment}. Agrega las horas que sepas:`,
    untimed: 'Tu hoja no trae horas, así que el informe no podrá medir cuánto tardó cada paso.',
    moments: { detected: 'Cuándo se notó', mitigated: 'Cuándo se contuvo', resolved: 'Cuándo se resolvió' },
    dayOf: (moment: string) => `${moment}: día`,
    timeOf: (moment: string) => `${moment}: hora`,
    done: 'Listo',
    save: 'Guardar informe',

    receiptCopies: (rows: number) =>
      plural(rows, '# fila es copia de otro pedido', '# filas son copias de otros pedidos'),
    receiptCopiesLead: 'Las copias no cuentan en tus ventas.',
    receiptSuspects: (count: number) => plural(count, '# pedido parece repetido', '# pedidos parecen repetidos'),
    receiptSuspectsLead: 'Lo que no hayas decidido cuenta en tus ventas.',
    see: 'Ver pedidos repetidos',
  },
  en: {
    section: 'Repeats',
    title: 'Repeated orders',
    lead: (rows, orders) =>
      `On these dates, your sheet received ${plural(rows, '# row', '# rows')} for ${plural(orders, '# real order', '# real orders')}. Copies do not count in your sales.`,
    onlySuspects: 'Some rows equal others written moments before. Only you know if they were two purchases or one.',
    emptyTitle: 'No repeated orders',
    emptyLead: 'Tanda looks for them after every import, and tells you if an order comes more than once.',
    incident: 'Incident',
    undated: 'No date',

    orders: 'Orders with copies',
    extraRows: 'Extra rows',
    customers: 'Customers affected',
    overstated: 'Sales would be overstated by',
    noPhones: 'Unknown with no phone',
    noAmounts: 'Your sheet has no amounts',

    chart: 'Rows and real orders',
    chartLead: 'Each bar is the rows that came: the orders below, their copies on top.',
    realOrders: 'Real orders',
    when: 'When',

    clean: 'To clean your sheet',
    cleanLead: 'Delete these rows from the bottom up, so that the numbers do not shift. Tanda never changes your file.',
    decideFirst: (rows) =>
      plural(
        rows,
        'First decide below on # copy that differs: it may be a correction or another order.',
        'First decide below on # copies that differ: they may be corrections or other orders.',
      ),
    nothingToClean: 'No row is left to delete from your sheet.',

    copies: 'The copies of each order',
    copiesLead: 'If a copy was a real order, restore it and it will count in your sales.',
    times: (rows) => plural(rows, '# row', '# rows'),
    unnamed: 'Order',
    unlisted: (orders) =>
      `${plural(orders, 'There is # more order', 'There are # more orders')}. Their rows are in the list to clean.`,
    row: 'Row',
    product: 'Product',
    quantity: 'Quantity',
    amount: 'Amount',
    state: 'State',
    counts: 'The one that counts',
    copy: 'Copy',
    differs: 'Copy that differs',
    restored: 'Restored',
    cleaned: 'No longer in your sheet',
    restore: 'Restore',
    wasCopy: 'It was a copy',
    apply: 'This is the correction',
    restoreAsk: (row) => `Was row ${row} a real order?`,
    restoreLead: 'It will count as one more order in your sales, also when you import your sheet again.',
    restoreYes: 'Yes, restore it',

    suspects: 'These look repeated',
    suspectsLead: (count) =>
      count > 0
        ? plural(
            count,
            '# is left to decide. Meanwhile it counts in your sales.',
            '# are left to decide. Meanwhile they count in your sales.',
          )
        : 'You have decided them all.',
    suspicions: {
      equal_rows: (row) => `equal to row ${row}`,
      doubled_lines: (row) => `repeats the whole order of row ${row}`,
      another_id: (row) => `under another number, equal to the order of row ${row}`,
    },
    rows: (rows) => `${rows.length > 1 ? 'Rows' : 'Row'} ${rows.join(', ')}`,
    at: (time) => `at ${time}`,
    isCopy: 'It is a copy',
    isReal: 'It is real',
    allCopies: (count) => `Mark ${number(count)} as copies`,
    verdicts: { copy: 'Copy: does not count', real: 'Real: counts' },
    takeBack: 'Change',

    write: 'Write report',
    report: 'Incident report',
    reportLead:
      'Tanda writes the summary, impact and timeline, with no personal data. The causes and actions are yours to fill in.',
    began: (moment) => `The first copy came on ${moment}. Add the times that you know:`,
    untimed: 'Your sheet has no times of day, so the report cannot measure how long each step took.',
    moments: {
      detected: 'When it was noticed',
      mitigated: 'When it was contained',
      resolved: 'When it was resolved',
    },
    dayOf: (moment) => `${moment}: day`,
    timeOf: (moment) => `${moment}: time`,
    done: 'Done',
    save: 'Save report',

    receiptCopies: (rows) => plural(rows, '# row is a copy of another order', '# rows are copies of other orders'),
    receiptCopiesLead: 'Copies do not count in your sales.',
    receiptSuspects: (count) => plural(count, '# order looks repeated', '# orders look repeated'),
    receiptSuspectsLead: 'What you have not decided counts in your sales.',
    see: 'See repeated orders',
  },
});
