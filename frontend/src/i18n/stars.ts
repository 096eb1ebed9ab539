import { number, plural } from './format';
import { catalogue } from './language.svelte';

/** A mean rating: 4.0 */
export const mean = (stars: number) => number(stars, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** Words of the ratings, in the results and in the comments. */
export const t = catalogue({
  es: {
    title: 'Estrellas',
    stars: (count: number) => plural(count, '# estrella', '# estrellas'),
    outOfFive: 'de 5',
    inRatings: (count: number) => plural(count, 'en # calificación', 'en # calificaciones'),
    rating: 'Calificación',
    total: 'Total',
    tooFew: 'No se dibujan los periodos con muy pocas calificaciones.',
    search: 'Buscar',
    withComment: 'Comentarios',
    mean: 'Promedio',
    meanBy: {
      week: 'Estrellas por semana',
      month: 'Estrellas por mes',
      quarter: 'Estrellas por trimestre',
      year: 'Estrellas por año',
    },
    outOfPeriod: (count: number) =>
      plural(
        count,
        'Queda fuera # calificación, porque no se sabe de qué mes es.',
        'Quedan fuera # calificaciones, porque no se sabe de qué mes son.',
      ),
    noText: 'Estas calificaciones no traen texto, así que no hay comentarios que leer.',
    anyStars: 'Estrellas',
    rated: 'Con estrellas',
    doubtful: 'Tono dudoso',
    praiseWith: (stars: string) => `Parece un elogio, pero dio ${stars}.`,
    complaintWith: (stars: string) => `Parece una queja, pero dio ${stars}.`,
  },
  en: {
    title: 'Stars',
    stars: (count) => plural(count, '# star', '# stars'),
    outOfFive: 'out of 5',
    inRatings: (count) => plural(count, 'in # rating', 'in # ratings'),
    rating: 'Rating',
    total: 'Total',
    tooFew: 'Periods with very few ratings are not drawn.',
    search: 'Search',
    withComment: 'Comments',
    mean: 'Mean',
    meanBy: { week: 'Stars by week', month: 'Stars by month', quarter: 'Stars by quarter', year: 'Stars by year' },
    outOfPeriod: (count) =>
      plural(
        count,
        '# rating is left out, since its month is not known.',
        '# ratings are left out, since their month is not known.',
      ),
    noText: 'These ratings have no text, so there are no comments to read.',
    anyStars: 'Stars',
    rated: 'With stars',
    doubtful: 'Tone in doubt',
    praiseWith: (stars) => `It reads as praise, but gave ${stars}.`,
    complaintWith: (stars) => `It reads as a complaint, but gave ${stars}.`,
  },
});
