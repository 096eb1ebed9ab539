import { plural } from './format';
import { catalogue } from './language.svelte';

/** Words of a comment's mentions. */
export const t = catalogue({
  es: {
    title: 'Lo que menciona',
    mention: 'Mención',
    add: 'Agregar mención',
    addHint: 'Si antes seleccionas palabras del comentario, quedan como su cita.',
    change: (name: string) => `Cambiar la mención ${name}`,
    changeTitle: 'Cambiar mención',
    remove: (name: string) => `Quitar la mención ${name}`,
    search: 'Elige abajo, o escribe un problema o un tema',
    noMatch: 'Nada se llama así. Puedes agregar un problema tuyo en Ajustes.',
    removed: (count: number, name: string) => `${plural(count, 'Mención quitada', 'Mención quitada de #')}: ${name}`,
    key: 'menciones',
  },
  en: {
    title: 'What it mentions',
    mention: 'Mention',
    add: 'Add mention',
    addHint: 'Select words of the comment first, and they become its quote.',
    change: (name) => `Change the mention ${name}`,
    changeTitle: 'Change mention',
    remove: (name) => `Remove the mention ${name}`,
    search: 'Pick below, or type a problem or a topic',
    noMatch: 'Nothing has that name. You can add a problem of your own in Settings.',
    removed: (count, name) => `${plural(count, 'Mention removed', 'Mention removed from #')}: ${name}`,
    key: 'mentions',
  },
});
