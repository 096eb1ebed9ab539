import { catalogue } from './language.svelte';

export const t = catalogue({
  es: {
    section: 'Ajustes',
    index: 'Partes de los ajustes',
    groups: {
      claude: 'Claude y gastos',
      shop: 'Tu tienda',
      unattended: 'Automático',
      data: 'Tus datos',
      look: 'Pantalla',
      about: 'Acerca de',
    },
    key: {
      title: 'Llave de Claude',
      lead: 'Con ella Claude clasifica tus comentarios. Le pagas directo a Anthropic, solo lo que uses.',
      label: 'Tu llave',
      hint: 'Empieza con sk-ant-. Se guarda en el llavero de tu computadora, nunca en un archivo.',
      hintNoKeychain:
        'Empieza con sk-ant-. Esta computadora no tiene llavero: tendrás que pegarla cada vez que abras Tanda.',
      untested: 'Guardamos tu llave sin poder probarla, porque Anthropic no respondió. Revisa tu internet.',
      cannotPay:
        'Guardamos tu llave, pero tu cuenta de Anthropic no tiene saldo o llegó a su límite de gasto. Revísala en console.anthropic.com.',
      save: 'Probar y guardar',
      test: 'Probar llave',
      remove: 'Quitar llave',
      works: 'La llave funciona. La prueba fue gratis y no envió ningún comentario tuyo.',
      keychain: 'Tu llave está guardada en el llavero de esta computadora.',
      environment: 'Tanda usa la llave de la variable ANTHROPIC_API_KEY de esta computadora.',
      memory:
        'Esta computadora no tiene un llavero disponible. Tanda recordará tu llave solo hasta que cierres la aplicación.',
      guide: '¿Cómo consigo una llave?',
      steps: [
        'En tu navegador, entra a console.anthropic.com y crea una cuenta. Es aparte de cualquier suscripción a Claude.',
        'En «Billing», agrega saldo con tu tarjeta. La cantidad mínima suele alcanzar para mucho tiempo.',
        'En «API keys», elige «Create key» y ponle de nombre Tanda. En «Workspace» elige uno, como «Default»: sin él, la llave no sirve.',
        'Copia la llave y pégala aquí. No la compartas: quien la tenga puede gastar tu saldo.',
      ],
    },
    budget: {
      title: 'Presupuesto',
      lead: 'Tanda no envía nada que pase de este límite. Cuenta lo gastado en el mes y lo que sigue en camino.',
      limit: 'Límite al mes, en dólares',
      standing: (spent: string, reserved: string, left: string) =>
        `Este mes: ${spent} gastados y ${reserved} apartados. Quedan ${left}.`,
    },
    prices: {
      title: 'Precios',
      lead: (date: string) =>
        `Dólares por millón de tokens (pedacitos de palabra), al ${date}. Si Anthropic los cambia, corrígelos aquí.`,
      rate: 'Pesos por dólar',
      model: 'Modelo',
      input: 'Lo que lee',
      output: 'Lo que responde',
    },
    look: {
      title: 'Idioma y apariencia',
      language: 'Idioma',
      theme: 'Apariencia',
      themes: { system: 'Como el sistema', light: 'Clara', dark: 'Oscura' },
    },
  },
  en: {
    section: 'Settings',
    index: 'Parts of Settings',
    groups: {
      claude: 'Claude and costs',
      shop: 'Your shop',
      unattended: 'Automatic',
      data: 'Your data',
      look: 'Display',
      about: 'About',
    },
    key: {
      title: 'Claude key',
      lead: 'It lets Claude classify your comments. You pay Anthropic directly, only for what you use.',
      label: 'Your key',
      hint: 'It starts with sk-ant-. It is kept in your computer’s keychain, never in a file.',
      hintNoKeychain:
        'It starts with sk-ant-. This computer has no keychain: you will have to paste it each time you open Tanda.',
      untested: 'Your key was saved untested, because Anthropic did not answer. Check your internet connection.',
      cannotPay:
        'Your key was saved, but your Anthropic account has no credit or has reached its spending limit. Check it at console.anthropic.com.',
      save: 'Test and save',
      test: 'Test key',
      remove: 'Remove key',
      works: 'The key works. The test was free and sent none of your comments.',
      keychain: 'Your key is kept in this computer’s keychain.',
      environment: 'Tanda is using the key in this computer’s ANTHROPIC_API_KEY variable.',
      memory: 'This computer has no keychain available. Tanda will remember your key only until you close the app.',
      guide: 'How do I get a key?',
      steps: [
        'In your browser, go to console.anthropic.com and create an account. It is separate from any Claude subscription.',
        'Under “Billing”, add credit with your card. The minimum usually lasts a long time.',
        'Under “API keys”, choose “Create key” and name it Tanda. Under “Workspace” choose one, such as “Default”: without it the key will not work.',
        'Copy the key and paste it here. Do not share it: whoever has it can spend your credit.',
      ],
    },
    budget: {
      title: 'Budget',
      lead: 'Tanda sends nothing that would pass this limit. It counts the month’s spending and what is still on its way.',
      limit: 'Monthly limit, in dollars',
      standing: (spent, reserved, left) => `This month: ${spent} spent and ${reserved} set aside. ${left} is left.`,
    },
    prices: {
      title: 'Prices',
      lead: (date) =>
        `Dollars per million tokens (pieces of words), as of ${date}. If Anthropic changes them, correct them here.`,
      rate: 'Pesos to the dollar',
      model: 'Model',
      input: 'What it reads',
      output: 'What it answers',
    },
    look: {
      title: 'Language and appearance',
      language: 'Language',
      theme: 'Appearance',
      themes: { system: 'As the system', light: 'Light', dark: 'Dark' },
    },
  },
});
