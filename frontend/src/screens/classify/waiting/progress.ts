import type { Batch, ClaudeStatus } from '../../../api/types.gen';

/** Whether only the owner can say if this batch is sent again. */
export const awaitsHer = (batch: Batch) => (batch.state === 'doubtful' || batch.state === 'lost') && !batch.resent;

/** Whether a batch is unconfirmed or lost, and she has neither sent it again nor cancelled it. */
const isUnsettled = (batch: Batch) => batch.state === 'uncertain' || (awaitsHer(batch) && !batch.cancelled);

/** How many texts have left and may yet come back. */
export const onTheWay = (status: ClaudeStatus) =>
  status.batches.filter(isUnsettled).reduce((sum, batch) => sum + batch.requests, status.in_flight);

/** Whether anything that she agreed to has yet to come back. */
export const isUnderWay = (status: ClaudeStatus) => status.queued + onTheWay(status) > 0;
