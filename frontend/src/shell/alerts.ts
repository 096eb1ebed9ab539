import { call } from '../api/client';
import { Query } from '../api/requests.svelte';

/** How many alerts ask for attention. The navigation keeps it fresh. */
export const openAlerts = new Query(() => call('alerts/open', {}));
