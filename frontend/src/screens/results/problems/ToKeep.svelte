<!-- @component What customers praise, in their own words. -->
<script lang="ts">
  import Heart from '@lucide/svelte/icons/heart';
  import type { Strength } from '../../../api/types.gen';
  import { t } from '../../../i18n/priorities';
  import { topicName } from '../../../shell/topics.svelte';
  import Count from './Count.svelte';
  import Panel from './Panel.svelte';
  import QuoteList from './QuoteList.svelte';

  let { strengths }: { strengths: Strength[] } = $props();

  const mostShown = 3;
</script>

<Panel kind="praise" icon={Heart} title={t.toKeep}>
  {#each strengths.slice(0, mostShown) as { topic, comments, base, quotes, filter } (topic)}
    <article class="stack" aria-label={topicName(topic)}>
      <div>
        <h3 class="display">{topicName(topic)}</h3>
        <Count {comments} {base} {filter} />
      </div>
      <QuoteList {quotes} />
    </article>
  {:else}
    <p class="soft small">{t.noPraise}</p>
  {/each}
</Panel>

<style>
  article {
    gap: 0.5rem;
  }
  h3 {
    font-size: var(--text-large);
    overflow-wrap: anywhere;
  }
</style>
