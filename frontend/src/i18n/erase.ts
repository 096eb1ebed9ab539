import { number } from './format';
import { catalogue } from './language.svelte';

const some = (count: number, noun: string) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

export const t = catalogue({
  es: {
    title: 'Borrar a un cliente',
    lead: 'Para cuando alguien te pide borrar sus datos. Sus comentarios se van y sus ventas se quedan, sin dueño.',
    onlySample:
      'Aquí solo se borra de los datos de ejemplo. Para borrar a un cliente tuyo, vuelve primero a tus datos.',
    phone: 'Teléfono del cliente',
    hint: 'Primero verás qué se borraría. El número no se guarda.',
    find: 'Buscar cliente',
    ask: '¿Borrar a este cliente?',
    found: (orders: number, comments: number) =>
      `Ese teléfono tiene ${some(orders, 'pedido')} y ${some(comments, 'comentario')}.`,
    whatGoes:
      'Se borran sus comentarios y lo que une sus pedidos con su teléfono. Tus ventas no cambian, y volver a importar no lo trae de vuelta.',
    unknown: 'Ningún pedido tiene ese teléfono.',
    unknownNext:
      'Revisa el número. Si es correcto y lo borras, Tanda no guardará a ese cliente cuando venga en otro archivo.',
    onlyInText:
      'Un comentario que traía este teléfono solo en su texto se queda, ya sin el número. Tanda no sabe de quién es.',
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
    lead: 'For when someone asks you to erase their data. Their comments go, and their sales stay as no one’s.',
    onlySample: 'This erases only from the sample data. To erase a customer of yours, go back to your own data first.',
    phone: 'The customer’s phone',
    hint: 'You will first see what would go. The number is not stored.',
    find: 'Find customer',
    ask: 'Erase this customer?',
    found: (orders, comments) => `That phone has ${some(orders, 'order')} and ${some(comments, 'comment')}.`,
    whatGoes:
      'Their comments go, and so does what ties their orders to their phone. Your sales do not change, and importing again does not bring them back.',
    unknown: 'No order has that phone.',
    unknownNext:
      'Check the number. If it is right and you erase it, Tanda will not store that customer from later files.',
    onlyInText:
      'A comment that had this phone only in its text stays, without the number. Tanda cannot tell whose it is.',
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
