<!-- @component What customers praise, in their own words. -->
<script lang="ts">
  import type { Strength } from '../../../api/types.gen';
  import { t } from '../../../i18n/priorities';
  import { openComments } from '../../../shell/filter.svelte';
  import { topicName } from '../../../shell/topics.svelte';
  import Card from '../../../ui/Card.svelte';
  import TextButton from '../../../ui/TextButton.svelte';
  import QuoteList from './QuoteList.svelte';

  let { strengths }: { strengths: Strength[] } = $props();

  const mostShown = 3;
</script>

<Card title={t.toKeep} lead={strengths.length > 0 ? t.toKeepLead : t.noPraise}>
  {#each strengths.slice(0, mostShown) as { topic, comments, base, quotes, filter } (topic)}
    <article aria-label={topicName(topic)}>
      <h3 class="display">{topicName(topic)}</h3>
      <p class="small"><TextButton onclick={() => openComments(filter)}>{t.share(comments, base)}</TextButton></p>
      <QuoteList {quotes} />
    </article>
  {/each}
</Card>

<style>
  article {
    --accent: var(--good);
    --tone: var(--tone-positivo);
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
  h3 {
    font-size: var(--text-large);
    overflow-wrap: anywhere;
  }
  p {
    margin-bottom: 0.5rem;
  }
</style>
