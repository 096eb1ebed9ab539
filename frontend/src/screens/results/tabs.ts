import type { Component } from 'svelte';
import type { FilterChoices, Overview } from '../../api/types.gen';
import { t as customers } from '../../i18n/customers';
import { t as places } from '../../i18n/places';
import { t } from '../../i18n/results';
import { t as when } from '../../i18n/when';
import Customers from './customers/Customers.svelte';
import Opinions from './opinions/Opinions.svelte';
import Places from './places/Places.svelte';
import Sales from './sales/Sales.svelte';
import When from './when/When.svelte';

/** One view of Results. */
export interface Tab {
  name: string;
  /** The tab's label and the page's title, in the current language. */
  words: (data: FilterChoices) => { tab: string; title: string };
  /** Whether the data has anything for it. */
  shows: (data: FilterChoices) => boolean;
  view: Component<{ overview: Overview }>;
}

/** The first tab, and the one that is left when the data has nothing for any. */
export const opinions: Tab = {
  name: 'opinions',
  words: () => ({ tab: t.views.opinions, title: t.title }),
  shows: (data) => data.has_comments || data.has_stars,
  view: Opinions,
};

/** In the order in which they are shown. */
export const tabs: Tab[] = [
  opinions,
  {
    name: 'sales',
    words: () => ({ tab: t.views.sales, title: t.salesTitle }),
    shows: (data) => data.has_orders,
    view: Sales,
  },
  {
    name: 'when',
    words: () => ({ tab: when.tab, title: when.title }),
    shows: (data) => data.has_days && (data.has_orders || data.has_comments),
    view: When,
  },
  {
    name: 'customers',
    words: () => ({ tab: customers.tab, title: customers.title }),
    shows: (data) => data.has_regulars,
    view: Customers,
  },
  {
    name: 'places',
    words: (data) => (data.branches.length > 1 ? places.branches : places.sources),
    shows: (data) => data.branches.length > 1 || data.sources.length > 1,
    view: Places,
  },
];
