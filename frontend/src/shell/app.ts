import { call } from '../api/client';
import { Query } from '../api/requests.svelte';
import type { State } from '../api/types.gen';

/** What every screen may need to know. Reload it after changing the data. */
export const appState = new Query(() => call('app/state', {}));

/** The loaded state. The shell shows no screen before there is one. */
export function app(): State {
  if (!appState.value) throw new Error('the state is not loaded yet');
  return appState.value;
}
