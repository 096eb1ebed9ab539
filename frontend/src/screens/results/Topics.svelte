<script lang="ts">
  import { call } from '../../api/client';
  import type { Tone, TopicCount } from '../../api/types.gen';
  import { day, number } from '../../i18n/format';
  import { t } from '../../i18n/results';
  import { nouns, topicName } from '../../i18n/shop';
  import Card from '../../ui/Card.svelte';
  import Meter from '../../ui/Meter.svelte';
  import PagedDialog from '../../ui/PagedDialog.svelte';
  import Quotes from '../../ui/Quotes.svelte';
  import Table from '../../ui/Table.svelte';

  let { topics }: { topics: TopicCount[] } = $props();

  const tones = [
    { tone: 'positivo', count: 'positive' },
    { tone: 'neutro', count: 'neutral' },
    { tone: 'negativo', count: 'negative' },
  ] as const;
  const longest = $derived(Math.max(...topics.map(({ total }) => total)));

  let opened = $state.raw<{ title: string; total: number; filter: { topic: string; tone?: Tone } }>();
</script>

{#snippet cell(total: number, topic: string, tone?: Tone)}
  {const title = $derived(tone ? `${topicName(topic)} · ${nouns.tones[tone]}` : topicName(topic))}
  <td class="number">
    <button
      type="button"
      aria-label="{title}: {number(total)}"
      disabled={total === 0}
      onclick={() => (opened = { title, total, filter: { topic, tone } })}
    >
      {number(total)}
    </button>
  </td>
{/snippet}

<Card title={t.byTopic} lead={t.byTopicLead}>
  <Table label={t.byTopic}>
    {#snippet head()}
      <th>{t.topic}</th>
      <th class="bars"><span class="unseen">{t.share}</span></th>
      {#each tones as { tone } (tone)}
        <th class="number"><i style:background="var(--tone-{tone})"></i>{nouns.tones[tone]}</th>
      {/each}
      <th class="number">{t.total}</th>
    {/snippet}
    {#each topics as row (row.topic)}
      <tr>
        <th>{topicName(row.topic)}</th>
        <td>
          <Meter
            whole={longest}
            parts={tones.map(({ tone, count }) => ({ size: row[count], color: `var(--tone-${tone})` }))}
          />
        </td>
        {#each tones as { tone, count } (tone)}{@render cell(row[count], row.topic, tone)}{/each}
        {@render cell(row.total, row.topic)}
      </tr>
    {/each}
  </Table>
</Card>

{#if opened}
  {const { title, total, filter } = $derived(opened)}
  <PagedDialog
    {title}
    {total}
    load={(page) => call('results/comments', { ...filter, ...page })}
    onclose={() => (opened = undefined)}
  >
    {#snippet children(comments)}
      <Quotes
        quotes={comments.map(({ text, product, date }) => ({
          text,
          caption: [product, date && day(date)].filter(Boolean).join(' · '),
        }))}
      />
    {/snippet}
  </PagedDialog>
{/if}

<style>
  .bars {
    width: 42%;
  }
  i {
    display: inline-block;
    width: 0.5rem;
    height: 0.5rem;
    margin-right: 0.375rem;
    border-radius: 50%;
  }
  button {
    margin-right: -0.375rem;
    padding: 0.3125rem 0.375rem;
    border: 0;
    border-radius: 0.375rem;
    background: none;
    color: var(--ink-soft);
  }
  button:enabled {
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }
  button:enabled:hover {
    background: var(--accent-wash);
  }
</style>
