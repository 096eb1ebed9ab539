import { plural } from './format';
import { catalogue } from './language.svelte';

export const t = catalogue({
  es: {
    title: 'Claude propone',
    lead: 'Quejas que se repiten y no están en tu lista de problemas. Agregarlas no cuesta ni envía nada.',
    comments: (comments: number) => plural(comments, '# comentario', '# comentarios'),
    accept: 'Agregar',
    dismiss: 'Descartar',
  },
  en: {
    title: 'Claude suggests',
    lead: 'Complaints that recur and are not on your list of problems. Adding one costs nothing and sends nothing.',
    comments: (comments) => plural(comments, '# comment', '# comments'),
    accept: 'Add',
    dismiss: 'Dismiss',
  },
});
