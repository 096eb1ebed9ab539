import { plural } from './format';
import { catalogue } from './language.svelte';

export const t = catalogue({
  es: {
    title: 'Claude está leyendo tus comentarios',
    lead: 'Suele tardar menos de una hora, y a lo mucho un día.',
    titleStuck: 'Tus envíos están detenidos',
    titleDone: 'Tus envíos terminaron',
    mayClose: 'Puedes cerrar la ventana',
    collectBy: (date: string) => `Abre Tanda antes del ${date} para recoger los resultados; después se pierden.`,
    labelled: 'Clasificados',
    onTheWay: 'En camino',
    queued: 'Por enviar',
    realCost: 'Costo real',
    estimated: (amount: string) => `se estimó en ${amount}`,
    batches: 'Lotes enviados',
    sent: 'Enviado',
    comments: 'Comentarios',
    state: 'Estado',
    estimate: 'Estimado',
    states: {
      uncertain: 'Confirmando que llegó',
      doubtful: 'Sin confirmar',
      running: 'En el horno',
      collected: 'Listo',
      lost: 'Vencido',
    },
    cancelled: 'Cancelado',
    resent: 'Enviado de nuevo',
    halts: {
      no_credit:
        'Tu cuenta de Anthropic se quedó sin saldo. Agrega saldo y continúa: lo que no se clasificó no se cobró.',
      spend_cap:
        'Tu cuenta de Anthropic llegó a su tope mensual. Súbelo en tu cuenta, o espera al próximo mes, y continúa.',
      over_budget: 'Lo que falta no cabe en tu presupuesto de este mes. Súbelo en Ajustes, o espera al próximo mes.',
    },
    proceed: 'Continuar',
    openSettings: 'Abrir Ajustes',
    doubtful: (texts: number) =>
      plural(
        texts,
        'No pudimos confirmar si Claude recibió # comentario.',
        'No pudimos confirmar si Claude recibió # comentarios.',
      ),
    lost: (texts: number) =>
      plural(
        texts,
        'El resultado de # comentario venció sin recogerse.',
        'Los resultados de # comentarios vencieron sin recogerse.',
      ),
    twice: (amount: string) => `Si lo envías de nuevo podrías pagar dos veces: como máximo, ${amount} de más.`,
    resend: 'Aceptar y enviar de nuevo',
    unusable: (texts: number) =>
      plural(
        texts,
        '# comentario se pagó, pero volvió sin clasificar.',
        '# comentarios se pagaron, pero volvieron sin clasificar.',
      ),
    seeUnusable: 'Revisarlos',
    failed: (texts: number) =>
      plural(
        texts,
        '# comentario no se procesó ni se cobró. Puedes enviarlo de nuevo desde Costo.',
        '# comentarios no se procesaron ni se cobraron. Puedes enviarlos de nuevo desde Costo.',
      ),
    refresh: 'Revisar ahora',
    stop: 'Cancelar envío',
    stopTitle: '¿Cancelar el envío?',
    stopLead: 'Lo que Claude ya clasificó se cobra y se conserva. Lo demás no se cobra.',
    keepWaiting: 'Seguir esperando',
    seeResults: 'Ver resultados',
    seeRest: 'Ver el costo del resto',
  },
  en: {
    title: 'Claude is reading your comments',
    lead: 'It usually takes under an hour, and a day at most.',
    titleStuck: 'Sending is on hold',
    titleDone: 'Your batches have ended',
    mayClose: 'You can close the window',
    collectBy: (date) => `Open Tanda before ${date} to collect the results; after that they are lost.`,
    labelled: 'Classified',
    onTheWay: 'On their way',
    queued: 'Yet to send',
    realCost: 'Real cost',
    estimated: (amount) => `estimated at ${amount}`,
    batches: 'Batches sent',
    sent: 'Sent',
    comments: 'Comments',
    state: 'State',
    estimate: 'Estimate',
    states: {
      uncertain: 'Confirming it arrived',
      doubtful: 'Unconfirmed',
      running: 'In the oven',
      collected: 'Ready',
      lost: 'Expired',
    },
    cancelled: 'Cancelled',
    resent: 'Sent again',
    halts: {
      no_credit:
        'Your Anthropic account ran out of credit. Add some and continue: what was not classified was not charged.',
      spend_cap:
        'Your Anthropic account reached its monthly cap. Raise it in your account, or wait for next month, and continue.',
      over_budget: 'The rest does not fit in this month’s budget. Raise it in Settings, or wait for next month.',
    },
    proceed: 'Continue',
    openSettings: 'Open Settings',
    doubtful: (texts) =>
      plural(
        texts,
        'We could not confirm that Claude received # comment.',
        'We could not confirm that Claude received # comments.',
      ),
    lost: (texts) =>
      plural(texts, 'The result of # comment expired uncollected.', 'The results of # comments expired uncollected.'),
    twice: (amount) => `If you send again you could pay twice: at most ${amount} more.`,
    resend: 'Agree and send again',
    unusable: (texts) =>
      plural(
        texts,
        '# comment was paid for, but came back unclassified.',
        '# comments were paid for, but came back unclassified.',
      ),
    seeUnusable: 'Review them',
    failed: (texts) =>
      plural(
        texts,
        '# comment was neither processed nor charged. You can send it again from Cost.',
        '# comments were neither processed nor charged. You can send them again from Cost.',
      ),
    refresh: 'Check now',
    stop: 'Cancel sending',
    stopTitle: 'Cancel sending?',
    stopLead: 'What Claude has already classified is charged and kept. The rest is not charged.',
    keepWaiting: 'Keep waiting',
    seeResults: 'See results',
    seeRest: 'See the cost of the rest',
  },
});
