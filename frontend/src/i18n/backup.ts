import { catalogue } from './language.svelte';

export const t = catalogue({
  es: {
    title: 'Respaldo',
    lead: 'Un solo archivo con todo, para cambiar de computadora o volver atrás.',
    holds:
      'Lleva tus datos, sus clasificaciones y tus correcciones, pero no tu llave de Claude. Es tan privado como tu hoja de cálculo: guárdalo bien, fuera de esta computadora.',
    save: 'Guardar un respaldo',
    choose: 'Restaurar un respaldo',
    ask: '¿Restaurar este respaldo?',
    made: (when: string) => `Guardado el ${when}`,
    orders: 'Pedidos',
    reviews: 'Reseñas',
    comments: 'Comentarios',
    lastOrder: 'Datos hasta',
    replaces: 'Reemplaza tus datos de hoy, y guarda una copia de ellos.',
    stays:
      'Los clientes que borraste siguen borrados, y lo que ya pagaste a Claude se conserva. El envío automático y la carpeta vigilada se apagan.',
    salvages: 'Tanda rescata de ellos lo que pueda leer de tus clientes borrados y de lo que pagaste a Claude.',
    cancel: 'No restaurar',
    restore: 'Restaurar',
    done: 'El respaldo quedó restaurado',
    proceed: 'Continuar',
    startOver: 'Empezar de cero',
    startOverAsk: '¿Empezar de cero?',
    startOverLead:
      'Tanda quedará vacía, lista para que importes otra vez tus hojas. Lo que queda de tus datos se aparta, no se borra.',
    startOverLoses:
      'Si tienes un respaldo, mejor restáuralo: conserva tus correcciones y lo que ya pagaste a Claude, y recuerda a qué clientes borraste.',
    startedOver: 'Tanda empezó de cero',
  },
  en: {
    title: 'Backup',
    lead: 'One file with everything, for a new computer or for going back.',
    holds:
      'It holds your data, its labels and your corrections, but not your Claude key. It is as private as your spreadsheet: keep it safe, away from this computer.',
    save: 'Save a backup',
    choose: 'Restore a backup',
    ask: 'Restore this backup?',
    made: (when) => `Saved on ${when}`,
    orders: 'Orders',
    reviews: 'Reviews',
    comments: 'Comments',
    lastOrder: 'Data up to',
    replaces: 'It replaces today’s data, and keeps a copy of it.',
    stays:
      'Customers you erased stay erased, and what you paid Claude for is kept. Automatic sending and the watched folder are turned off.',
    salvages: 'Tanda saves what it can still read of your erased customers and of what you paid Claude for.',
    cancel: 'Do not restore',
    restore: 'Restore',
    done: 'The backup is restored',
    proceed: 'Continue',
    startOver: 'Start over',
    startOverAsk: 'Start over?',
    startOverLead:
      'Tanda will be empty, ready for you to import your sheets again. What is left of your data is moved aside, not deleted.',
    startOverLoses:
      'If you have a backup, restore it instead: it keeps your corrections and what you paid Claude for, and remembers which customers you erased.',
    startedOver: 'Tanda has started over',
  },
});
