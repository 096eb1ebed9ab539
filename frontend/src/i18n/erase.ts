import type { CustomerCounts } from '../api/types.gen';
import { number } from './format';
import { catalogue } from './language.svelte';

const some = (count: number, noun: string) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

export const t = catalogue({
  es: {
    title: 'Borrar a un cliente',
    lead: 'Para cuando alguien te pide borrar sus datos. Primero verás qué se va y qué se queda.',
    onlySample:
      'Aquí solo se borra de los datos de ejemplo. Para borrar a un cliente tuyo, vuelve primero a tus datos.',
    by: 'Buscar por',
    ways: { phone: 'Por teléfono', name: 'Por autor de reseña' },
    phone: {
      label: 'Teléfono del cliente',
      hint: 'Primero verás qué se borraría. El número no se guarda.',
      found: ({ orders, comments }: CustomerCounts) =>
        `Ese teléfono tiene ${some(orders, 'pedido')} y ${some(comments, 'comentario')}.`,
      whatGoes:
        'Se borran sus comentarios y lo que une sus pedidos con su teléfono. Tus ventas no cambian, y volver a importar no lo trae de vuelta.',
      unknown: 'Ese teléfono no está en tus datos.',
      unknownNext:
        'Revisa el número. Si es correcto y lo borras, Tanda no guardará a ese cliente cuando venga en otro archivo.',
      onlyInText:
        'Un comentario que traía este teléfono solo en su texto se queda, ya sin el número. Tanda no sabe de quién es.',
    },
    name: {
      label: 'Nombre del autor',
      hint: 'Completo, como aparece en su reseña. El nombre no se guarda.',
      found: ({ reviews }: CustomerCounts) => `Ese nombre firma ${some(reviews, 'reseña')}.`,
      whatGoes:
        'Se borra lo que escribió, y quedan sus estrellas. Si dos personas firman igual, se borran las dos. Volver a importar no lo trae de vuelta.',
      unknown: 'Ninguna reseña tiene ese nombre.',
      unknownNext:
        'Revisa cómo está escrito. Si es correcto y lo borras, Tanda no guardará sus palabras cuando vengan en otro archivo.',
      onlyInText: 'Si otra persona menciona ese nombre en su comentario, ese comentario se queda.',
    },
    find: 'Buscar cliente',
    ask: '¿Borrar a este cliente?',
    final: 'Esto no se puede deshacer.',
    keep: 'No borrar',
    erase: 'Borrar para siempre',
    done: 'El cliente quedó borrado de Tanda',
    noted: 'Quedó anotado: Tanda no guardará a ese cliente',
    elsewhere:
      'Tu hoja de cálculo, y los respaldos y exportaciones que hiciste antes, todavía tienen sus datos. Bórralos también ahí.',
    copyDeleted: (name: string) => `La copia de seguridad ${name} no se pudo limpiar, así que se eliminó.`,
  },
  en: {
    title: 'Erase a customer',
    lead: 'For when someone asks you to erase their data. You see first what goes and what stays.',
    onlySample: 'This erases only from the sample data. To erase a customer of yours, go back to your own data first.',
    by: 'Find by',
    ways: { phone: 'By phone', name: 'By a review’s author' },
    phone: {
      label: 'The customer’s phone',
      hint: 'You will first see what would go. The number is not stored.',
      found: ({ orders, comments }) => `That phone has ${some(orders, 'order')} and ${some(comments, 'comment')}.`,
      whatGoes:
        'Their comments go, and so does what ties their orders to their phone. Your sales do not change, and importing again does not bring them back.',
      unknown: 'That phone is not in your data.',
      unknownNext:
        'Check the number. If it is right and you erase it, Tanda will not store that customer from later files.',
      onlyInText:
        'A comment that had this phone only in its text stays, without the number. Tanda cannot tell whose it is.',
    },
    name: {
      label: 'The author’s name',
      hint: 'All of it, as their review shows it. The name is not stored.',
      found: ({ reviews }) => `That name signs ${some(reviews, 'review')}.`,
      whatGoes:
        'What they wrote goes, and their stars stay. If two people sign alike, both are erased. Importing again does not bring it back.',
      unknown: 'No review has that name.',
      unknownNext:
        'Check its spelling. If it is right and you erase it, Tanda will not store their words from later files.',
      onlyInText: 'If someone else’s comment mentions that name, that comment stays.',
    },
    find: 'Find customer',
    ask: 'Erase this customer?',
    final: 'This cannot be undone.',
    keep: 'Do not erase',
    erase: 'Erase for good',
    done: 'The customer is erased from Tanda',
    noted: 'Noted: Tanda will not store that customer',
    elsewhere:
      'Your spreadsheet, and the backups and exports that you made earlier, still hold their data. Erase it there too.',
    copyDeleted: (name) => `The safety copy ${name} could not be cleaned, so it was deleted.`,
  },
});
