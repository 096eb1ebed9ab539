import type { Estimate } from '../api/types.gen';
import { plural } from './format';
import { catalogue } from './language.svelte';

export const t = catalogue({
  es: {
    title: 'Temas',
    lead: 'Cada comentario recibe uno. Cambiarlos no envía nada ni borra ninguna clasificación.',
    leadSample: 'Estos son los del ejemplo: pruébalos sin cambiar los tuyos.',
    meanings: {
      producto: 'Sabor, frescura, tamaño o aspecto de lo que compraron',
      entrega: 'Envío o recolección, horarios, empaque, faltantes o errores',
      precio: 'Precios, cobros y si vale lo que cuesta',
      atencion: 'Cómo trató el personal al cliente',
      sugerencia: 'Una idea, o el deseo de algo nuevo',
      limpieza: 'Higiene del local y de la comida, plagas, algo que hizo daño',
      local: 'Comodidad, ruido, acceso, horario y reservas',
      otro: 'Todo lo demás, y las simples indicaciones',
    },
    add: 'Agregar tema',
    edit: 'Editar',
    editTitle: (name: string) => `Editar «${name}»`,
    retire: 'Retirar',
    retired: 'Retirado',
    bringBack: 'Recuperar',
    name: 'Nombre',
    description: 'Qué comentarios van aquí',
    descriptionHint: 'Claude lo lee para decidir. Las clasificaciones provisionales solo usan los temas originales.',
    shop: {
      title: 'Tu negocio',
      lead: 'Unas líneas ayudan a Claude a entender a tus clientes. Acompañan a cada comentario que envías.',
      label: 'Qué vendes y cómo',
      example: 'Por ejemplo: panadería de barrio, con pasteles por encargo y entrega a domicilio',
      hint: 'Los teléfonos y correos se quitan al guardar.',
    },
    outdated: (texts: number) =>
      plural(
        texts,
        '# comentario se clasificó antes de tus cambios.',
        '# comentarios se clasificaron antes de tus cambios.',
      ),
    beforeMentions: (texts: number) =>
      plural(
        texts,
        'Claude puede decirte qué arreglar en # comentario ya clasificado.',
        'Claude puede decirte qué arreglar en # comentarios ya clasificados.',
      ),
    gain: 'Antes solo daba un tema y un tono. Ahora señala cada queja, aun entre elogios, con las palabras del cliente.',
    offer: (price: string) => `Clasificar de nuevo cuesta cerca de ${price}. Nada se envía hasta que aceptes.`,
    seeCost: 'Ver el costo',
    kept: 'Las clasificaciones de ahora se quedan hasta que lleguen las nuevas. Tus correcciones no cambian.',
    include: 'Clasificarlos de nuevo',
  },
  en: {
    title: 'Topics',
    lead: 'Every comment gets one. Changing them sends nothing and erases no label.',
    leadSample: 'These are the sample’s: try them without changing yours.',
    meanings: {
      producto: 'Taste, freshness, size or look of what was bought',
      entrega: 'Delivery, pick-up, timing, packaging, missing or wrong items',
      precio: 'Prices, charges, value for money',
      atencion: 'How the staff treated the customer',
      sugerencia: 'An idea, or a wish for something new',
      limpieza: 'Hygiene of the place and the food, pests, anything that made someone ill',
      local: 'Comfort, noise, access, opening hours and bookings',
      otro: 'Anything else, and plain instructions',
    },
    add: 'Add topic',
    edit: 'Edit',
    editTitle: (name) => `Edit “${name}”`,
    retire: 'Retire',
    retired: 'Retired',
    bringBack: 'Bring back',
    name: 'Name',
    description: 'Which comments go here',
    descriptionHint: 'Claude reads it to decide. Provisional labels use only the original topics.',
    shop: {
      title: 'Your shop',
      lead: 'A few lines help Claude understand your customers. They go with every comment that you send.',
      label: 'What you sell, and how',
      example: 'For example: a neighbourhood bakery that makes cakes to order and delivers',
      hint: 'Phones and e-mail addresses are removed when you save.',
    },
    outdated: (texts) =>
      plural(texts, '# comment was classified before your changes.', '# comments were classified before your changes.'),
    beforeMentions: (texts) =>
      plural(
        texts,
        'Claude can tell you what to fix in # comment that it has classified.',
        'Claude can tell you what to fix in # comments that it has classified.',
      ),
    gain: 'It used to give only a topic and a tone. Now it points out each complaint, even amid praise, in the customer’s words.',
    offer: (price) => `Classifying again costs about ${price}. Nothing is sent until you agree.`,
    seeCost: 'See the cost',
    kept: 'Today’s labels stay until the new ones arrive. Your corrections do not change.',
    include: 'Classify them again',
  },
});

/** Why some comments are worth classifying again: her changes, or what Claude has since learnt to tell. */
export function relabelTitle({ outdated, before_mentions }: Estimate): string {
  return before_mentions > 0 ? t.beforeMentions(outdated) : t.outdated(outdated);
}

/** What a built-in topic takes, until she describes it herself. */
export function builtInMeaning(key: string): string {
  return new Map(Object.entries(t.meanings)).get(key) ?? '';
}
