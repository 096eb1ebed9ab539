import type { Batch, BatchState, ClaudeStatus } from '../../../api/types.gen';
import { t } from '../../../i18n/waiting';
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

/** Whether a batch is leaving now, or is about to. */
export const isSending = (status: ClaudeStatus) =>
  status.sending !== 'nothing' || (status.queued > 0 && onTheWay(status) === 0 && !status.halt && !status.failure);

/** Changes whenever texts leave or come back, in whatever way. */
export const stageOf = ({ queued, in_flight, uncertain, labelled, batches }: ClaudeStatus) =>
  [queued, in_flight, uncertain, labelled, ...batches.map(({ state }) => state)].join();

/** The colour of each state of a batch. */
const batchMoods: Record<BatchState, Mood> = {
  uncertain: 'caution',
  doubtful: 'bad',
  running: 'caution',
  collected: 'good',
  lost: 'bad',
};

/** How a batch's state is shown. One that came back with no answer at all is not "ready". */
export function badgeOf(batch: Batch): { mood: Mood; text: string } {
  const rejected = batch.state === 'collected' && batch.unbilled === batch.requests && !batch.cancelled;
  return rejected ? { mood: 'bad', text: t.rejected } : { mood: batchMoods[batch.state], text: t.states[batch.state] };
}
