import { call } from '../../api/client';
import { poll, query, type Query } from '../../api/requests.svelte';
import type { ConnectedSheet, ConnectedSheets } from '../../api/types.gen';
import { lookForChanges, onChange } from '../../shell/changes.svelte';

/** The connected sheets, kept current while the component is mounted. */
export function connectedSheets() {
  const connected = query(() => call('sheets/list', {}));
  poll(connected.reload, 10_000);
  onChange(connected.reload);
  return connected;
}

/** Refreshes every sheet, and has the screens show at once what that brought. */
export async function refreshSheets(connected: Query<ConnectedSheets>) {
  connected.set(await call('sheets/refresh', {}));
  await lookForChanges();
}

/** Whether a sheet waits for her in its preview. The other holds end with Reanudar or with a refresh. */
export const needsPreview = ({ held, why }: ConnectedSheet) =>
  held && why?.code !== 'unfinished_import' && why?.code !== 'restored';
