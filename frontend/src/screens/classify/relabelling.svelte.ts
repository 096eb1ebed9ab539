import { call } from '../../api/client';

/** Whether the Cost screen also prices the comments that were labelled under earlier topics. */
export const relabelling = $state({ wanted: false });

/** Prices all that is left to send, with or without those comments. */
export const price = (relabel: boolean) => call('claude/estimate', { limit: 0, through: 0, relabel });
