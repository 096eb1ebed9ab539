import { catalogue } from './language.svelte';

/** Words of the filter bar. */
export const t = catalogue({
  es: {
    filters: 'Filtros',
    period: 'Periodo',
    allTime: 'Todo el periodo',
    lastMonths: (months: number) => `Últimos ${months} meses`,
    year: (year: string) => `Todo ${year}`,
    source: 'Origen',
    allSources: 'Todos los orígenes',
    branch: 'Sucursal',
    allBranches: 'Todas las sucursales',
    product: 'Producto',
    allProducts: 'Todos los productos',
    channel: 'Canal',
    allChannels: 'Todos los canales',
    clear: 'Quitar filtros',
  },
  en: {
    filters: 'Filters',
    period: 'Period',
    allTime: 'All time',
    lastMonths: (months) => `Last ${months} months`,
    year: (year) => `All of ${year}`,
    source: 'Source',
    allSources: 'All sources',
    branch: 'Branch',
    allBranches: 'All branches',
    product: 'Product',
    allProducts: 'All products',
    channel: 'Channel',
    allChannels: 'All channels',
    clear: 'Clear filters',
  },
});
