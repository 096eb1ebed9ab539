import { duration, number, plural } from './format';
import { catalogue } from './language.svelte';

export const t = catalogue({
  es: {
    reading: 'Leyendo tu archivo',
    saving: { orders: 'Guardando tus pedidos', reviews: 'Guardando tus reseñas' },
    lead: 'Cada tanda se guarda completa. Si pausas o cierras la ventana, sigues desde la última.',
    ofRows: (all: number) => plural(all, 'de # fila', 'de # filas'),
    tray: (tray: number, all: number) => `Tanda ${number(tray)} de ${number(all)}`,
    timeLeft: (seconds: number) => `Tiempo restante: ${duration(seconds)}`,
    pause: 'Pausar',
    preparing: 'Preparando las tandas…',
    done: { orders: 'Tus pedidos están guardados', reviews: 'Tus reseñas están guardadas' },
    nothingNew: 'No hubo nada nuevo que guardar',
    nothingSaved: { orders: 'No se guardó ningún pedido', reviews: 'No se guardó ninguna reseña' },
    accounted: (rows: number) =>
      plural(
        rows,
        'Esto pasó con la única fila de tu archivo.',
        'Esto pasó con cada una de las # filas de tu archivo.',
      ),
    trays: (trays: number) => plural(trays, '# tanda guardada', '# tandas guardadas'),
    toFix: (rows: number) => plural(rows, '# fila no entró', '# filas no entraron'),
    toFixLead: 'Corrige tu hoja y vuelve a importarla: lo que ya entró no se duplica.',
    seeWhy: 'Ver por qué',
    removed: (rows: number) =>
      plural(
        rows,
        'Se quitó # fila que ya no viene en tu archivo.',
        'Se quitaron # filas que ya no vienen en tu archivo.',
      ),
    absent: (rows: number) =>
      plural(rows, '# fila que ya tenías no viene en este archivo', '# filas que ya tenías no vienen en este archivo'),
    absentLead:
      'Si las corregiste o las borraste en tu hoja, quítalas para que no cuenten de más. Mientras no decidas, se conservan.',
    seeAll: (rows: number) => `Ver las ${number(rows)}`,
    keep: (rows: number) => plural(rows, 'Conservar # fila', 'Conservar # filas'),
    remove: (rows: number) => plural(rows, 'Quitar # fila', 'Quitar # filas'),
    waits: (name: string) => `Sigue ${name}.`,
    next: (position: number, of: number) => `Seguir con el archivo ${position} de ${of}`,
    another: 'Importar otro archivo',
    seeCost: 'Ver cuánto cuesta clasificar',
    seeResults: 'Ver resultados',
  },
  en: {
    reading: 'Reading your file',
    saving: { orders: 'Saving your orders', reviews: 'Saving your reviews' },
    lead: 'Each tray is saved whole. If you pause or close the window, you carry on from the last one.',
    ofRows: (all) => plural(all, 'of # row', 'of # rows'),
    tray: (tray, all) => `Tray ${number(tray)} of ${number(all)}`,
    timeLeft: (seconds) => `Time left: ${duration(seconds)}`,
    pause: 'Pause',
    preparing: 'Preparing the trays…',
    done: { orders: 'Your orders are saved', reviews: 'Your reviews are saved' },
    nothingNew: 'There was nothing new to save',
    nothingSaved: { orders: 'No order was saved', reviews: 'No review was saved' },
    accounted: (rows) =>
      plural(
        rows,
        'This is what became of the one row in your file.',
        'This is what became of each of the # rows in your file.',
      ),
    trays: (trays) => plural(trays, '# tray saved', '# trays saved'),
    toFix: (rows) => plural(rows, '# row did not go in', '# rows did not go in'),
    toFixLead: 'Fix your sheet and import it again: what went in is not duplicated.',
    seeWhy: 'See why',
    removed: (rows) =>
      plural(
        rows,
        '# row that your file no longer has was removed.',
        '# rows that your file no longer has were removed.',
      ),
    absent: (rows) =>
      plural(rows, '# row that you had is not in this file', '# rows that you had are not in this file'),
    absentLead:
      'If you corrected or deleted them in your sheet, remove them so that they stop counting. Until you decide, they are kept.',
    seeAll: (rows) => `See all ${number(rows)}`,
    keep: (rows) => plural(rows, 'Keep # row', 'Keep # rows'),
    remove: (rows) => plural(rows, 'Remove # row', 'Remove # rows'),
    waits: (name) => `${name} is next.`,
    next: (position, of) => `Go on to file ${position} of ${of}`,
    another: 'Import another file',
    seeCost: 'See what classifying costs',
    seeResults: 'See results',
  },
});
