const locales = { es: 'es-MX', en: 'en-US' };

/** A language that the screens speak. */
export type Language = keyof typeof locales;

let current = $state<Language>('es');

/** Switches every catalogue and format. The system's locale is never asked: it can be one that Intl refuses. */
export function speak(language: Language) {
  current = language;
  document.documentElement.lang = language;
}

/** The locale to give to Intl. */
export const locale = () => locales[current];

/** Joins a screen's words in both languages into one object that follows the app's. English must match Spanish. */
export function catalogue<Words extends object>(languages: { es: Words; en: NoInfer<Words> }): Readonly<Words> {
  return new Proxy(languages.es, { get: (_, key) => Reflect.get(languages[current], key) });
}
