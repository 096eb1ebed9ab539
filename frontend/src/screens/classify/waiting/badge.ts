import type { Batch, BatchState } from '../../../api/types.gen';
import { t } from '../../../i18n/waiting';
import type { Mood } from '../../../ui/icon';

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
  return batch.rejected
    ? { mood: 'bad', text: t.rejected }
    : { mood: batchMoods[batch.state], text: t.states[batch.state] };
}
