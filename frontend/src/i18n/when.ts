import type { Filter } from '../api/types.gen';
import { number, plural } from './format';
import { catalogue } from './language.svelte';

/** Words of the view of days and hours, and of approximate dates. */
export const t = catalogue({
  es: {
    tab: 'Días y horas',
    title: 'Tus días y horas',
    weekdays: ['Lunes', 'Martes', 'Miércoles', 'Jueves', 'Viernes', 'Sábado', 'Domingo'],
    day: 'Día',
    hour: 'Hora',
    allDay: 'Todo el día',
    allWeek: 'Total',
    between: (from: string, to: string) => `de ${from} a ${to}`,
    byHour: 'Tu semana, hora por hora',
    byDay: 'Tu semana, día por día',
    measure: 'Qué medir',
    complaints: 'Quejas',
    orders: (count: number) => plural(count, '# pedido', '# pedidos'),
    outOf: (part: number, whole: number) => `${number(part)} de ${number(whole)}`,
    best: (when: string, figure: string) => `Lo más alto: ${when.toLowerCase()}, con ${figure} en total.`,
    complaintsLead: 'Cuántos comentarios son quejas. El color sube con la proporción.',
    complaintsByDayLead: 'Qué parte de los comentarios de cada día son quejas.',
    steady: 'Ningún momento de la semana junta más quejas de las que explica el azar.',
    tooFew: 'Aún hay pocos comentarios para saber si algún día sale peor.',
    noDaysTitle: 'Aquí no hay fechas exactas',
    noDaysLead: 'Para ver tu semana hace falta saber qué día fue cada cosa.',
    approximate: (count: number) =>
      plural(count, 'Queda fuera # fecha aproximada.', 'Quedan fuera # fechas aproximadas.'),
    undated: (count: number) =>
      plural(count, 'Queda fuera # registro sin fecha.', 'Quedan fuera # registros sin fecha.'),
    untimed: (count: number) =>
      plural(count, '# registro sin hora cuenta solo en su día.', '# registros sin hora cuentan solo en su día.'),
    written: 'Una reseña cuenta cuando se escribió, que puede ser después de la visita.',
    outOfFilter: (count: number) =>
      plural(
        count,
        'Queda fuera # fecha aproximada, como «hace un año»: no se sabe si cae en este periodo.',
        'Quedan fuera # fechas aproximadas, como «hace un año»: no se sabe si caen en este periodo.',
      ),
    outOfPeriods: (count: number) =>
      plural(
        count,
        'Queda fuera # comentario con fecha demasiado aproximada.',
        'Quedan fuera # comentarios con fecha demasiado aproximada.',
      ),
    lastWeek: 'La semana pasada',
    week: (days: string) => `Semana ${days}`,
  },
  en: {
    tab: 'Days and hours',
    title: 'Your days and hours',
    weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
    day: 'Day',
    hour: 'Hour',
    allDay: 'All day',
    allWeek: 'Total',
    between: (from, to) => `from ${from} to ${to}`,
    byHour: 'Your week, hour by hour',
    byDay: 'Your week, day by day',
    measure: 'What to measure',
    complaints: 'Complaints',
    orders: (count) => plural(count, '# order', '# orders'),
    outOf: (part, whole) => `${number(part)} of ${number(whole)}`,
    best: (when, figure) => `The highest: ${when}, with ${figure} in all.`,
    complaintsLead: 'How many comments are complaints. The colour grows with their share.',
    complaintsByDayLead: 'What share of each day’s comments are complaints.',
    steady: 'No time of the week gathers more complaints than chance explains.',
    tooFew: 'There are too few comments yet to tell whether a day is worse.',
    noDaysTitle: 'There are no exact dates here',
    noDaysLead: 'To show your week, Tanda needs to know the day of each thing.',
    approximate: (count) => plural(count, '# approximate date is left out.', '# approximate dates are left out.'),
    undated: (count) => plural(count, '# record with no date is left out.', '# records with no date are left out.'),
    untimed: (count) =>
      plural(count, '# record with no time counts only in its day.', '# records with no time count only in their day.'),
    written: 'A review counts when it was written, which may be after the visit.',
    outOfFilter: (count) =>
      plural(
        count,
        '# approximate date, such as “a year ago”, is left out: it may not fall in this period.',
        '# approximate dates, such as “a year ago”, are left out: they may not fall in this period.',
      ),
    outOfPeriods: (count) =>
      plural(
        count,
        '# comment is left out, since its date is too approximate.',
        '# comments are left out, since their dates are too approximate.',
      ),
    lastWeek: 'Last week',
    week: (days) => `Week of ${days}`,
  },
});

/** Names the weekday and the hour of a filter: "Sábado de 17:00 a 18:00". */
export const slotName = ({ weekday, hour }: Filter) =>
  [weekday ? t.weekdays[weekday - 1] : t.allWeek, hour && hourSpan(hour)].filter(Boolean).join(' ');

/** Words the hours of a filter, 17:00 or 11:00-14:00: "de 17:00 a 18:00". */
export function hourSpan(hours: string): string {
  const [from = '', to = `${String(parseInt(from) + 1).padStart(2, '0')}:00`] = hours.split('-');
  return t.between(from, to);
}
