import { number, plural } from './format';
import { catalogue } from './language.svelte';

/** Joins the counts that are not zero. */
const some = (and: string, ...counts: Parameters<typeof plural>[]) =>
  counts
    .filter(([count]) => count > 0)
    .map((forms) => plural(...forms))
    .join(and);

export const t = catalogue({
  es: {
    section: 'Resultados',
    title: 'Lo que dicen tus clientes',
    salesTitle: 'Cómo van tus ventas',
    views: { opinions: 'Opiniones', sales: 'Ventas' },
    strayDates: (dates: string) =>
      `Hay filas con una fecha muy lejana de las demás (${dates}). Cuentan en los totales, pero en ningún mes. Si es un error, corrígelo en tu hoja e impórtala de nuevo.`,
    stale: 'Hay una importación en curso. Estas cifras se pondrán al día solas.',
    emptyTitle: 'Aquí verás qué dicen tus clientes',
    emptyLead: 'Importa tu hoja de pedidos para saber qué elogian, de qué se quejan y cómo van tus ventas.',
    importFile: 'Importar un archivo',
    noMatchTitle: 'Nada cumple estos filtros',
    noMatchLead: 'Prueba con un periodo más largo, o con otro producto o canal.',
    silentTitle: 'Estos pedidos no tienen comentarios',
    silentLead: 'Quita algún filtro para ver opiniones, o revisa sus ventas.',
    seeSales: 'Ver sus ventas',
    noLabelsTitle: 'Falta clasificar estos comentarios',
    noLabelsLead: 'Ya están guardados. Clasifícalos para saber qué elogian tus clientes y de qué se quejan.',
    readThem: 'Leer los comentarios',
    seeCost: 'Ver cuánto cuesta con Claude',

    provisional: 'Provisional',
    allByRules: 'Lectura provisional: la hacen reglas sencillas, que pueden fallar.',
    someByRules: (comments: number) =>
      plural(comments, '# clasificación provisional', '# clasificaciones provisionales'),
    unlabelled: (comments: number) => plural(comments, '# comentario sin clasificar', '# comentarios sin clasificar'),
    toReview: (comments: number) => plural(comments, '# comentario por revisar', '# comentarios por revisar'),

    inFigures: 'Las cifras',
    findings: 'Hallazgos',
    tested: (comparisons: number) =>
      `Hicimos ${plural(comparisons, '# comparación', '# comparaciones')} y solo señalamos lo que difícilmente es casualidad.`,
    steady: 'Sin cambios claros: las diferencias entre meses, productos y canales pueden ser obra del azar.',
    tooFew: 'Aún hay pocos comentarios para comparar meses, productos o canales.',

    comments: 'Comentarios',
    among: (orders: number, reviews: number) =>
      `en ${some(' y ', [orders, '# pedido', '# pedidos'], [reviews, '# reseña', '# reseñas'])}`,
    outOf: (part: number, whole: number) => `${number(part)} de ${number(whole)}`,
    complaints: 'Quejas',
    topic: 'Tema',
    total: 'Total',
    byTopic: 'De qué hablan',
    byTopicLead: 'Cada barra y cada número abren sus comentarios.',
    toneBy: {
      week: 'El tono, por semana',
      month: 'El tono, mes a mes',
      quarter: 'El tono, por trimestre',
      year: 'El tono, año con año',
    },
    topicsBy: {
      week: 'Los temas, por semana',
      month: 'Los temas, mes a mes',
      quarter: 'Los temas, por trimestre',
      year: 'Los temas, año con año',
    },
    counted: 'Qué contar',
    counts: { negative: 'Quejas', positive: 'Elogios', labelled: 'Todo' },
    byProduct: 'Por producto',
    byChannel: 'Por canal',
    mostComplaintsFirst: 'Primero, donde hay más quejas.',
    suggestions: 'Lo que más te piden',
    times: (count: number) => plural(count, '# vez', '# veces'),

    units: { week: 'Semana', month: 'Mes', quarter: 'Trimestre', year: 'Año' },
    asTable: 'Ver tabla',
    asChart: 'Ver gráfica',
    chartOf: (title: string) => `Gráfica: ${title}. «Ver tabla» da sus cifras.`,
    more: (rows: number) => `Ver ${number(rows)} más`,
    fewer: 'Ver menos',
  },
  en: {
    section: 'Results',
    title: 'What your customers say',
    salesTitle: 'How your sales are going',
    views: { opinions: 'Feedback', sales: 'Sales' },
    strayDates: (dates) =>
      `Some rows are dated far from all the others (${dates}). They count in the totals, but in no month. If that is a mistake, correct your sheet and import it again.`,
    stale: 'An import is running. These figures will catch up by themselves.',
    emptyTitle: 'What your customers say will be here',
    emptyLead: 'Import your order sheet to learn what they praise, what they complain about and how sales are going.',
    importFile: 'Import a file',
    noMatchTitle: 'Nothing matches these filters',
    noMatchLead: 'Try a longer period, or another product or channel.',
    silentTitle: 'These orders have no comments',
    silentLead: 'Clear a filter to see feedback, or look at their sales.',
    seeSales: 'See their sales',
    noLabelsTitle: 'These comments are yet to be classified',
    noLabelsLead: 'They are saved. Classify them to learn what your customers praise and what they complain about.',
    readThem: 'Read the comments',
    seeCost: 'See what Claude would cost',

    provisional: 'Provisional',
    allByRules: 'A provisional reading: it comes from simple rules, which can be wrong.',
    someByRules: (comments) => plural(comments, '# provisional label', '# provisional labels'),
    unlabelled: (comments) => plural(comments, '# comment not classified', '# comments not classified'),
    toReview: (comments) => plural(comments, '# comment to review', '# comments to review'),

    inFigures: 'The figures',
    findings: 'Findings',
    tested: (comparisons) =>
      `We made ${plural(comparisons, '# comparison', '# comparisons')} and only point out what chance can hardly explain.`,
    steady: 'No clear change: the differences between months, products and channels may be down to chance.',
    tooFew: 'There are still too few comments to compare months, products or channels.',

    comments: 'Comments',
    among: (orders, reviews) =>
      `in ${some(' and ', [orders, '# order', '# orders'], [reviews, '# review', '# reviews'])}`,
    outOf: (part, whole) => `${number(part)} of ${number(whole)}`,
    complaints: 'Complaints',
    topic: 'Topic',
    total: 'Total',
    byTopic: 'What they talk about',
    byTopicLead: 'Every bar and every number opens its comments.',
    toneBy: { week: 'Tone by week', month: 'Tone by month', quarter: 'Tone by quarter', year: 'Tone by year' },
    topicsBy: {
      week: 'Topics by week',
      month: 'Topics by month',
      quarter: 'Topics by quarter',
      year: 'Topics by year',
    },
    counted: 'What to count',
    counts: { negative: 'Complaints', positive: 'Praise', labelled: 'All' },
    byProduct: 'By product',
    byChannel: 'By channel',
    mostComplaintsFirst: 'Those with the most complaints come first.',
    suggestions: 'What they ask for the most',
    times: (count) => plural(count, '# time', '# times'),

    units: { week: 'Week', month: 'Month', quarter: 'Quarter', year: 'Year' },
    asTable: 'See table',
    asChart: 'See chart',
    chartOf: (title) => `Chart: ${title}. “See table” gives its figures.`,
    more: (rows) => `See ${number(rows)} more`,
    fewer: 'See fewer',
  },
});
