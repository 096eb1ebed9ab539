import { plural } from './format';
import { catalogue } from './language.svelte';

export const t = catalogue({
  es: {
    section: 'Resultados',
    title: 'Lo que dicen tus clientes',
    orders: 'Pedidos',
    sales: 'Ventas',
    comments: 'Comentarios',
    byTopic: 'Comentarios por tema y tono',
    byTopicLead: 'Cada número abre sus comentarios.',
    topic: 'Tema',
    share: 'Proporción',
    total: 'Total',
    unlabelled: (comments: number) =>
      plural(comments, 'Falta clasificar # comentario.', 'Falta clasificar # comentarios.'),
    classify: 'Ir a Clasificar',
    emptyTitle: 'Aquí verás temas y tonos',
    noComments: 'Importa una hoja con comentarios para saber qué elogian tus clientes y de qué se quejan.',
    noLabels:
      'Tus comentarios ya están guardados. Clasifícalos para saber qué elogian tus clientes y de qué se quejan.',
    importFile: 'Importar un archivo',
  },
  en: {
    section: 'Results',
    title: 'What your customers say',
    orders: 'Orders',
    sales: 'Sales',
    comments: 'Comments',
    byTopic: 'Comments by topic and tone',
    byTopicLead: 'Every number opens its comments.',
    topic: 'Topic',
    share: 'Share',
    total: 'Total',
    unlabelled: (comments) =>
      plural(comments, '# comment is yet to be classified.', '# comments are yet to be classified.'),
    classify: 'Go to Classify',
    emptyTitle: 'Topics and tones will be here',
    noComments: 'Import a sheet with comments to learn what your customers praise and what they complain about.',
    noLabels:
      'Your comments are saved. Classify them to learn what your customers praise and what they complain about.',
    importFile: 'Import a file',
  },
});
