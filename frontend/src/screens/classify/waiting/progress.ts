import type { ClaudeStatus } from '../../../api/types.gen';

/** Whether anything that she agreed to has yet to come back. */
export const isUnderWay = (status: ClaudeStatus) => status.under_way;
