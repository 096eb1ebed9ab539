import type { Batch, ClaudeStatus } from '../../../api/types.gen';

/** Whether only the owner can say if this batch is sent again. */
export const awaitsHer = (batch: Batch) => (batch.state === 'doubtful' || batch.state === 'lost') && !batch.resent;

/** Whether anything that she agreed to has yet to come back. */
export const isUnderWay = (status: ClaudeStatus) =>
  status.queued + status.in_flight + status.uncertain > 0 || status.batches.some(awaitsHer);
