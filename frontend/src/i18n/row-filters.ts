import { catalogue } from './language.svelte';

/** Keeping or leaving out a file's rows by the values of a column. */
export const t = catalogue({
  es: {
    open: 'Dejar fuera algunas filas',
    title: '¿Qué filas cuentan?',
    lead: 'Desmarca lo que no deba contar. Tanda lo recuerda para tus próximos archivos.',
    column: 'Según la columna',
    blank: '(vacío)',
    keepOne: 'Deja marcado al menos un valor en cada columna.',
    apply: 'Aplicar',
  },
  en: {
    open: 'Leave some rows out',
    title: 'Which rows count?',
    lead: 'Untick what should not count. Tanda remembers it for your next files.',
    column: 'By the column',
    blank: '(empty)',
    keepOne: 'Leave at least one value ticked in each column.',
    apply: 'Apply',
  },
});
