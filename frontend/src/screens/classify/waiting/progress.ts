import type { Batch, BatchState, ClaudeStatus } from '../../../api/types.gen';
import type { Mood } from '../../../ui/icon';

/** Whether only the owner can say if this batch is sent again. */
export const awaitsHer = (batch: Batch) => (batch.state === 'doubtful' || batch.state === 'lost') && !batch.resent;

/** Whether a batch is unconfirmed or lost, and she has neither sent it again nor cancelled it. */
const isUnsettled = (batch: Batch) => batch.state === 'uncertain' || (awaitsHer(batch) && !batch.cancelled);

/** How many texts have left and may yet come back. */
export const onTheWay = (status: ClaudeStatus) =>
  status.batches.filter(isUnsettled).reduce((sum, batch) => sum + batch.requests, status.in_flight);

/** Whether anything that she agreed to has yet to come back. */
export const isUnderWay = (status: ClaudeStatus) => status.queued + onTheWay(status) > 0;

/** The colour of each state of a batch. */
export const batchMoods: Record<BatchState, Mood> = {
  uncertain: 'caution',
  doubtful: 'bad',
  running: 'caution',
  collected: 'good',
  lost: 'bad',
};
