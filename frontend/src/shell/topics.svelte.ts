import { call } from '../api/client';
import { Query } from '../api/requests.svelte';
import type { Topic } from '../api/types.gen';
import { builtInName } from '../i18n/shop';

/** The topics and the shop's description, of the data on show. The shell loads it, and Settings changes it. */
export const prompt = new Query(() => call('topics/get', {}));

/** The topics, in order. */
export const topics = {
  /** With the retired ones, which old labels may still have. */
  get all(): Topic[] {
    return prompt.value?.topics ?? [];
  },
  /** Those that a new label may have. */
  get active(): Topic[] {
    return this.all.filter(({ retired }) => !retired);
  },
};

/** A topic's name: hers, or else the built-in one. */
export function topicName(key: string): string {
  return topics.all.find((topic) => topic.key === key)?.name || (builtInName(key) ?? key);
}
