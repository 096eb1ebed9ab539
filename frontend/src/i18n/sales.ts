import { number, plural } from './format';
import { catalogue } from './language.svelte';

/** Words of the sales view. */
export const t = catalogue({
  es: {
    sales: 'Ventas',
    orders: 'Pedidos',
    ticket: 'Ticket promedio',
    customers: 'Clientes',
    returning: 'Clientes que regresan',
    firstTime: 'Clientes nuevos',
    perOrder: 'por pedido',
    cancelled: (orders: number) => plural(orders, 'sin contar # cancelado', 'sin contar # cancelados'),
    ofCustomers: (part: number, whole: number) => `${number(part)} de ${number(whole)} con teléfono`,
    byMonth: 'Mes a mes',
    measure: 'Qué medir',
    best: (month: string, figure: string) => `${month} fue el mes más alto, con ${figure}.`,
    byProduct: 'Lo que más vendes',
    byChannel: 'Por dónde te compran',
    noComments: 'Tus pedidos no traen comentarios. Con una hoja que los tenga verás también qué dicen tus clientes.',
  },
  en: {
    sales: 'Sales',
    orders: 'Orders',
    ticket: 'Average ticket',
    customers: 'Customers',
    returning: 'Returning customers',
    firstTime: 'New customers',
    perOrder: 'per order',
    cancelled: (orders) => `leaving out ${number(orders)} cancelled`,
    ofCustomers: (part, whole) => `${number(part)} of ${number(whole)} with a phone`,
    byMonth: 'Month by month',
    measure: 'What to measure',
    best: (month, figure) => `${month} was the highest month, with ${figure}.`,
    byProduct: 'What sells the most',
    byChannel: 'Where they buy',
    noComments: 'Your orders have no comments. With a sheet that has them, you will also see what your customers say.',
  },
});
