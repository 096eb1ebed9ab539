import { plural } from './format';
import { catalogue } from './language.svelte';

export const t = catalogue({
  es: {
    watch: {
      title: 'Carpeta vigilada',
      lead: 'Tanda importa sola las hojas que guardes ahí. Nunca cambia ni mueve tus archivos.',
      label: 'Ruta de la carpeta',
      hint: 'Cópiala de tu explorador de archivos. Déjala vacía para no vigilar ninguna.',
      choose: 'Elegir carpeta',
      change: 'Cambiar carpeta',
      stop: 'Dejar de vigilar',
      waiting: (count: number) => plural(count, '# archivo te espera', '# archivos te esperan'),
      waitingThere: (count: number) =>
        plural(count, '# archivo de la carpeta vigilada te espera.', '# archivos de la carpeta vigilada te esperan.'),
      review: 'Revisar',
      open: 'Abrir',
      decline: 'No importar',
    },
    schedule: {
      title: 'Trabajo sin ti',
      lead: 'Mientras está abierta, Tanda revisa la carpeta y recoge los resultados de Claude. También puede hacerlo cerrada.',
      label: 'Trabajar aunque Tanda esté cerrada',
      hint: 'Cada cinco minutos, mientras la computadora esté encendida.',
      lastRan: (when: string) => `Última revisión: ${when}`,
      notYet: 'La primera revisión será en cinco minutos o menos.',
      noKey: 'Cerrada, Tanda no puede usar tu llave',
      whyNoKey: {
        memory: 'Solo la recuerda hasta que la cierres, porque esta computadora no tiene un llavero disponible.',
        environment: 'Tu llave viene de la variable ANTHROPIC_API_KEY, que Tanda no recibe cuando trabaja sola.',
        keychain:
          'La última vez no la obtuvo del llavero. Si sigue así en cinco minutos, desbloquéalo, y apaga y enciende este interruptor.',
      },
      meanwhile: 'Seguirá importando, pero ábrela para recoger los resultados de Claude: caducan a los 29 días.',
    },
    consent: {
      label: 'Enviar comentarios nuevos a Claude sin preguntarme',
      hint: (limit: string) =>
        `Solo el texto, sin los teléfonos ni correos que Tanda reconozca, y sin pasar de tu límite de ${limit} al mes.`,
    },
    offer: {
      title: '¿Quieres que Tanda recoja los resultados sola?',
      lead: 'Revisará cada cinco minutos, aunque esté cerrada. No enviará nada nuevo sin tu permiso.',
      accept: 'Sí, que los recoja',
      decline: 'Ahora no',
      accepted: 'Listo: Tanda revisará cada cinco minutos. Puedes apagarlo en Ajustes.',
    },
  },
  en: {
    watch: {
      title: 'Watched folder',
      lead: 'Tanda imports the spreadsheets you save there by itself. It never changes or moves your files.',
      label: 'Path of the folder',
      hint: 'Copy it from your file manager. Leave it empty to watch none.',
      choose: 'Choose folder',
      change: 'Change folder',
      stop: 'Stop watching',
      waiting: (count) => plural(count, '# file is waiting for you', '# files are waiting for you'),
      waitingThere: (count) =>
        plural(
          count,
          '# file in the watched folder is waiting for you.',
          '# files in the watched folder are waiting for you.',
        ),
      review: 'Review',
      open: 'Open',
      decline: 'Do not import',
    },
    schedule: {
      title: 'Work without you',
      lead: 'While it is open, Tanda checks the folder and collects Claude’s results. It can also do so while closed.',
      label: 'Work even while Tanda is closed',
      hint: 'Every five minutes, while the computer is on.',
      lastRan: (when) => `Last check: ${when}`,
      notYet: 'The first check will come within five minutes.',
      noKey: 'While closed, Tanda cannot use your key',
      whyNoKey: {
        memory: 'It remembers the key only until you close it, because this computer has no keychain available.',
        environment: 'Your key comes from the ANTHROPIC_API_KEY variable, which a scheduled run does not get.',
        keychain:
          'Last time it did not get the key from the keychain. If that is still so in five minutes, unlock it, then turn this switch off and on.',
      },
      meanwhile: 'It will keep importing, but open it to collect Claude’s results: they expire after 29 days.',
    },
    consent: {
      label: 'Send new comments to Claude without asking me',
      hint: (limit) =>
        `Only their text, without the phones and emails that Tanda recognises, and within your limit of ${limit} a month.`,
    },
    offer: {
      title: 'Shall Tanda collect the results by itself?',
      lead: 'It will check every five minutes, even while closed. It sends nothing new without your permission.',
      accept: 'Yes, collect them',
      decline: 'Not now',
      accepted: 'Done: Tanda will check every five minutes. You can turn it off in Settings.',
    },
  },
});
