<!-- @component What narrows the list beyond the filter bar, each part removable. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Filter } from '../../api/types.gen';
  import { t } from '../../i18n/comments';
  import { day } from '../../i18n/format';
  import { nouns } from '../../i18n/shop';
  import { t as ratings } from '../../i18n/stars';
  import { hourSpan } from '../../i18n/when';
  import { problemName } from '../../shell/catalog.svelte';
  import { narrowing } from '../../shell/filter.svelte';
  import { topicName } from '../../shell/topics.svelte';
  import { narrow } from './narrow';

  const chips = $derived.by(() => {
    const { from, to, source, product, channel, topic, tone, problem, ...rest } = narrowing.current;
    const all: [string | 0 | false | undefined, Filter][] = [
      [problem && problemName(problem), { problem: '' }],
      [topic && topicName(topic), { topic: '' }],
      [tone && nouns.tones[tone], { tone: undefined }],
      [[from, to].flatMap((date) => (date ? [day(date)] : [])).join(' – '), { from: '', to: '' }],
      [rest.main_tone && nouns.tones[rest.main_tone], { main_tone: undefined }],
      [rest.dish && t.naming(rest.dish), { dish: '' }],
      [rest.weekday && t.weekdays[rest.weekday - 1], { weekday: 0 }],
      [rest.stars && ratings.stars(rest.stars), { stars: 0 }],
      [rest.rated && ratings.rated, { rated: false }],
      [rest.hour && hourSpan(rest.hour), { hour: '' }],
      [source, { source: '' }],
      [rest.branch, { branch: '' }],
      [product, { product: '' }],
      [channel, { channel: '' }],
      [rest.labelled_by && t.labelledBy[rest.labelled_by], { labelled_by: undefined }],
      [rest.labelled && t.labelled, { labelled: false }],
      [rest.unlabelled && t.unlabelled, { unlabelled: false }],
      [(rest.text || rest.alike) && t.sameText, { text: 0, alike: 0 }],
    ];
    return all.flatMap(([name, lift]) => (name ? [{ name, lift }] : []));
  });
</script>

{#each chips as { name, lift } (Object.keys(lift)[0])}
  <button type="button" aria-label={t.lift(name)} onclick={() => narrow(lift)}>
    <span>{name}</span><X size={13} />
  </button>
{/each}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    max-width: 16rem;
    padding: 0.1875rem 0.4375rem 0.1875rem 0.625rem;
    border: 0;
    border-radius: 1rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 0.75rem;
    font-weight: 600;
    cursor: pointer;
  }
  button:hover {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
