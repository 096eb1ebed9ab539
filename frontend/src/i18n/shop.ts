import type { Field, Kind } from '../api/types.gen';
import { catalogue } from './language.svelte';

/** Names of the shop's nouns, for every screen. */
export const nouns = catalogue({
  es: {
    fields: {
      id: 'N.º de pedido',
      date: 'Fecha',
      time: 'Hora',
      branch: 'Sucursal',
      channel: 'Canal',
      product: 'Producto',
      quantity: 'Cantidad',
      total: 'Importe',
      phone: 'Teléfono',
      comment: 'Comentario',
      status: 'Estado',
      rating: 'Calificación',
      name: 'Nombre',
      title: 'Título',
      scraped: 'Día de descarga',
    },
    reviewFields: { id: 'N.º de reseña', rating: 'Estrellas', name: 'Autor' },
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
      branch: 'Branch',
      channel: 'Channel',
      product: 'Product',
      quantity: 'Quantity',
      total: 'Amount',
      phone: 'Phone',
      comment: 'Comment',
      status: 'Status',
      rating: 'Rating',
      name: 'Name',
      title: 'Title',
      scraped: 'Day of download',
    },
    reviewFields: { id: 'Review no.', rating: 'Stars', name: 'Author' },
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

/** What a field is called in a file of orders, or of reviews. */
export const fieldName = (field: Field, kind: Kind) =>
  (kind === 'reviews' ? { ...nouns.fields, ...nouns.reviewFields } : nouns.fields)[field];

/** The name that a built-in topic comes with, in the app's language. */
export function builtInName(key: string): string | undefined {
  return new Map(Object.entries(nouns.topics)).get(key);
}
