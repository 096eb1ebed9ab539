import { catalogue } from './language.svelte';

export const t = catalogue({
  es: {
    fixed: 'Ya lo arreglé',
    title: (problem: string) => `Ya lo arreglé: ${problem}`,
    lead: 'Tanda comparará los comentarios de antes con los que lleguen después, y te dirá si funcionó.',
    date: 'Desde cuándo',
    note: 'Qué cambiaste',
    noteHint: 'Es opcional, y solo para que tú lo recuerdes.',
    save: 'Anotar arreglo',
    list: 'Tus arreglos',
    fixedOn: (day: string) => `Tu arreglo del ${day}`,
    remove: 'Quitar',
    askRemove: '¿Quitar este arreglo?',
    removeLead: 'Se borran su fecha y tu nota. Los comentarios no cambian.',
    confirmRemove: 'Quitar arreglo',
  },
  en: {
    fixed: 'I fixed it',
    title: (problem) => `I fixed it: ${problem}`,
    lead: 'Tanda will compare the comments from before with those that come after, and tell you whether it worked.',
    date: 'Since when',
    note: 'What you changed',
    noteHint: 'It is optional, and only for you to remember.',
    save: 'Note the fix',
    list: 'Your fixes',
    fixedOn: (day) => `Your fix of ${day}`,
    remove: 'Remove',
    askRemove: 'Remove this fix?',
    removeLead: 'Its date and your note are deleted. The comments do not change.',
    confirmRemove: 'Remove fix',
  },
});
