import { catalogue } from './language.svelte';

/** Names of the shop's nouns, for every screen. */
export const nouns = catalogue({
  es: {
    fields: {
      id: 'N.º de pedido',
      date: 'Fecha',
      time: 'Hora',
      channel: 'Canal',
      product: 'Producto',
      quantity: 'Cantidad',
      total: 'Importe',
      phone: 'Teléfono',
      comment: 'Comentario',
      status: 'Estado',
      rating: 'Calificación',
      name: 'Nombre',
    },
    topics: {
      producto: 'Producto',
      entrega: 'Entrega',
      precio: 'Precio',
      atencion: 'Atención',
      sugerencia: 'Sugerencias',
      limpieza: 'Limpieza',
      local: 'Local',
      otro: 'Otros',
    },
    tones: { positivo: 'Positivos', neutro: 'Neutros', negativo: 'Negativos' },
  },
  en: {
    fields: {
      id: 'Order no.',
      date: 'Date',
      time: 'Time',
      channel: 'Channel',
      product: 'Product',
      quantity: 'Quantity',
      total: 'Amount',
      phone: 'Phone',
      comment: 'Comment',
      status: 'Status',
      rating: 'Rating',
      name: 'Name',
    },
    topics: {
      producto: 'Product',
      entrega: 'Delivery',
      precio: 'Price',
      atencion: 'Service',
      sugerencia: 'Suggestions',
      limpieza: 'Cleanliness',
      local: 'Premises',
      otro: 'Other',
    },
    tones: { positivo: 'Positive', neutro: 'Neutral', negativo: 'Negative' },
  },
});

/** The name that a built-in topic comes with, in the app's language. */
export function builtInName(key: string): string | undefined {
  return new Map(Object.entries(nouns.topics)).get(key);
}
