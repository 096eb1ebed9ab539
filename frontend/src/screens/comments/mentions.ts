import type { Comment, CommentMention, Filter } from '../../api/types.gen';
import { t } from '../../i18n/comments';
import { problemName } from '../../shell/catalog.svelte';
import { topicName } from '../../shell/topics.svelte';

/** What a mention says, without where it says it. */
export type Meaning = Pick<CommentMention, 'topic' | 'tone' | 'problem'>;

/** A mention in words: its problem, or else its topic and tone. */
export const describe = ({ topic, tone, problem }: Meaning) =>
  problem ? problemName(problem) : `${topicName(topic)}, ${t.tones[tone].toLowerCase()}`;

/** The quoted mention for which a comment is in a problem's list. */
export const soughtMention = ({ mentions }: Comment, filter?: Filter) =>
  mentions.find(({ problem, end }) => problem && problem === filter?.problem && end > 0);

export const sameMeaning = (a: Meaning, b: Meaning) =>
  a.topic === b.topic && a.tone === b.tone && a.problem === b.problem;

export const sameMention = (a: CommentMention, b: CommentMention) =>
  sameMeaning(a, b) && a.start === b.start && a.end === b.end;
