import { number, plural } from './format';
import { catalogue } from './language.svelte';

/** Words of what to fix and what to keep. */
export const t = catalogue({
  es: {
    urgent: 'Urgente',
    toFix: 'Qué arreglar',
    ranking: 'Por número de quejas; pesan más las recientes y las graves.',
    share: (part: number, whole: number) => `${number(part)} de ${plural(whole, '# comentario', '# comentarios')}`,
    ownAdvice: 'Lee sus comentarios, y empieza por lo que más se repita.',
    others: (problems: number) => plural(problems, '# problema más', '# problemas más'),
    byProblem: 'Ver por problema',
    yourFixes: 'Tus arreglos',
    chart: 'Quejas a lo largo del tiempo',
    fixedOn: (date: string) => `Arreglo del ${date}`,

    fewLead: (complaints: number) =>
      complaints === 1
        ? 'Solo encontramos una queja.'
        : `Solo encontramos ${number(complaints)} quejas: aquí están todas.`,
    noneTitle: 'Nada que arreglar por ahora',
    noneLead: (comments: number) => `No encontramos quejas en ${plural(comments, '# comentario', '# comentarios')}.`,
    noneFiltered: 'Fuera de estos filtros puede haberlas.',
    vagueTitle: 'Ninguna queja dice qué falló',
    vagueLead: 'Hay clientes descontentos, pero no encontramos un problema concreto en sus palabras.',
    readNegative: 'Leer los comentarios negativos',
    onlyUrgent: 'Aparte de lo urgente, no encontramos otro problema concreto.',

    toKeep: 'Qué conservar',
    noPraise: 'Aún no encontramos elogios en estos comentarios.',
  },
  en: {
    urgent: 'Urgent',
    toFix: 'What to fix',
    ranking: 'By number of complaints; recent and serious ones weigh more.',
    share: (part, whole) => `${number(part)} of ${plural(whole, '# comment', '# comments')}`,
    ownAdvice: 'Read its comments, and start with what comes up the most.',
    others: (problems) => plural(problems, '# more problem', '# more problems'),
    byProblem: 'See by problem',
    yourFixes: 'Your fixes',
    chart: 'Complaints over time',
    fixedOn: (date) => `Fix of ${date}`,

    fewLead: (complaints) =>
      complaints === 1
        ? 'We found only one complaint.'
        : `We found only ${number(complaints)} complaints: here they all are.`,
    noneTitle: 'Nothing to fix for now',
    noneLead: (comments) => `We found no complaints in ${plural(comments, '# comment', '# comments')}.`,
    noneFiltered: 'There may be some outside these filters.',
    vagueTitle: 'No complaint says what went wrong',
    vagueLead: 'Some customers are unhappy, but we found no specific problem in their words.',
    readNegative: 'Read the negative comments',
    onlyUrgent: 'Apart from what is urgent, we found no specific problem.',

    toKeep: 'What to keep',
    noPraise: 'We have found no praise in these comments yet.',
  },
});
