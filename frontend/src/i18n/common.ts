import { number } from './format';
import { catalogue } from './language.svelte';

/** Words of the shell and of the shared pieces. */
export const t = catalogue({
  es: {
    name: 'Tanda',
    sections: 'Secciones',
    privacy: 'Tus datos se guardan solo en esta computadora.',
    sampleTitle: 'Estás viendo datos de ejemplo.',
    sampleLead: 'Son de una panadería inventada y no se mezclan con los tuyos.',
    leaveSample: 'Salir del ejemplo',
    dropHere: 'Suelta tu archivo para revisarlo',
    loading: 'Un momento…',
    retry: 'Intentar de nuevo',
    close: 'Cerrar',
    cancel: 'Cancelar',
    save: 'Guardar',
    saved: 'Guardado',
    range: (first: number, last: number, all: number) => `${number(first)} a ${number(last)} de ${number(all)}`,
    previous: 'Anteriores',
    next: 'Siguientes',
    unreachable: 'Esta ventana perdió la conexión con Tanda. Vuelve a abrir Tanda: tu avance está guardado.',
  },
  en: {
    name: 'Tanda',
    sections: 'Sections',
    privacy: 'Your data is kept on this computer only.',
    sampleTitle: 'You are looking at sample data.',
    sampleLead: 'It comes from an invented bakery and never mixes with yours.',
    leaveSample: 'Leave the sample',
    dropHere: 'Drop your file to review it',
    loading: 'One moment…',
    retry: 'Try again',
    close: 'Close',
    cancel: 'Cancel',
    save: 'Save',
    saved: 'Saved',
    range: (first, last, all) => `${number(first)} to ${number(last)} of ${number(all)}`,
    previous: 'Previous',
    next: 'Next',
    unreachable: 'This window lost its connection to Tanda. Open Tanda again: your progress is saved.',
  },
});
