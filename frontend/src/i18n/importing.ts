import { duration, number, plural } from './format';
import { catalogue } from './language.svelte';

export const t = catalogue({
  es: {
    title: 'Guardando tus pedidos',
    lead: 'Cada tanda se guarda completa. Si pausas o cierras la ventana, sigues desde la última.',
    ofRows: (all: number) => plural(all, 'de # fila', 'de # filas'),
    tray: (tray: number, all: number) => `Tanda ${number(tray)} de ${number(all)}`,
    timeLeft: (seconds: number) => `Tiempo restante: ${duration(seconds)}`,
    pause: 'Pausar',
    preparing: 'Preparando las tandas…',
    done: 'Tus pedidos están guardados',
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
        'Se quitó # producto que ya no viene en su pedido.',
        'Se quitaron # productos que ya no vienen en sus pedidos.',
      ),
    another: 'Importar otro archivo',
    seeCost: 'Ver cuánto cuesta clasificar',
    seeResults: 'Ver resultados',
  },
  en: {
    title: 'Saving your orders',
    lead: 'Each tray is saved whole. If you pause or close the window, you carry on from the last one.',
    ofRows: (all) => plural(all, 'of # row', 'of # rows'),
    tray: (tray, all) => `Tray ${number(tray)} of ${number(all)}`,
    timeLeft: (seconds) => `Time left: ${duration(seconds)}`,
    pause: 'Pause',
    preparing: 'Preparing the trays…',
    done: 'Your orders are saved',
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
        '# product that its order no longer has was removed.',
        '# products that their orders no longer have were removed.',
      ),
    another: 'Import another file',
    seeCost: 'See what classifying costs',
    seeResults: 'See results',
  },
});
