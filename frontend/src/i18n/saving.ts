import { catalogue } from './language.svelte';

export const t = catalogue({
  es: {
    savedAt: (path: string) => `Se guardó en ${path}`,
    downloaded: (name: string) => `Busca «${name}» en las descargas de tu navegador.`,
  },
  en: {
    savedAt: (path) => `Saved to ${path}`,
    downloaded: (name) => `Look for “${name}” in your browser’s downloads.`,
  },
});
