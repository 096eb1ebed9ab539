import { call, Refusal } from '../api/client';
import type { State } from '../api/types.gen';

/** The section that the app opens on: whatever is unfinished or waiting, and otherwise what her customers say. */
export async function openingSection(state: State | undefined): Promise<string> {
  if (!state?.has_orders || state.unfinished || state.importing || state.files.length > 0) return 'import';
  try {
    return (await call('claude/status', {})).under_way ? 'classify' : 'results';
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return 'results';
  }
}
