import { catalogue } from './language.svelte';

export const t = catalogue({
  es: {
    title: '¿Todo funciona?',
    lead: 'Prueba tu llave, el llavero, el trabajo sin ti y tus conexiones. Si algo falla, te dice cómo arreglarlo.',
    run: 'Revisar todo',
    runAgain: 'Revisar otra vez',
    running: 'Revisando…',
    free: 'Revisar es gratis y no cambia tus datos.',
    outcomes: { passed: 'Bien', warning: 'Aviso', failed: 'Falla', waiting: 'En espera', skipped: 'Sin probar' },
    notInUse: (parts: string) => `No están en uso: ${parts}.`,
    offer: (price: string) => `Hacer la prueba, por unos ${price}`,
    underACent: 'Hacer la prueba, por menos de un centavo de dólar',
    offerAgain: 'Hacer otra prueba',
    consent: {
      title: '¿Enviar una prueba a Claude?',
      what: (model: string) =>
        `Claude ${model} clasificará este comentario inventado. Van con él tus temas, tus problemas y la descripción de tu tienda, pero nada de tus clientes.`,
      price: (estimate: string, ceiling: string) =>
        `Cuesta unos ${estimate}, y a lo más ${ceiling}. Sale de tu presupuesto del mes.`,
      cancel: 'Ahora no',
      send: 'Aceptar y enviar',
    },
    inHistory: 'Prueba enviada a Claude',
  },
  en: {
    title: 'Does it all work?',
    lead: 'Tests your key, the keychain, work without you and your connections. If something fails, it says how to mend it.',
    run: 'Check everything',
    runAgain: 'Check again',
    running: 'Checking…',
    free: 'Checking is free, and does not change your data.',
    outcomes: { passed: 'Works', warning: 'Warning', failed: 'Failed', waiting: 'Waiting', skipped: 'Not tested' },
    notInUse: (parts) => `Not in use: ${parts}.`,
    offer: (price) => `Run the test, for about ${price}`,
    underACent: 'Run the test, for less than a US cent',
    offerAgain: 'Run another test',
    consent: {
      title: 'Send Claude a test?',
      what: (model) =>
        `Claude ${model} will classify this invented comment. Your topics, your problems and the description of your shop go with it, but nothing from your customers.`,
      price: (estimate, ceiling) =>
        `It costs about ${estimate}, and at most ${ceiling}. It comes out of your month’s budget.`,
      cancel: 'Not now',
      send: 'Agree and send',
    },
    inHistory: 'Test sent to Claude',
  },
});
