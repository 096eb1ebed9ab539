<!-- @component What customers say, from what to fix down to the figures behind it. -->
<script lang="ts">
  import type { Overview } from '../../../api/types.gen';
  import { t as filters } from '../../../i18n/filters';
  import { number, percent } from '../../../i18n/format';
  import { t } from '../../../i18n/results';
  import { openComments } from '../../../shell/filter.svelte';
  import { topicName } from '../../../shell/topics.svelte';
  import Card from '../../../ui/Card.svelte';
  import Stats from '../../../ui/Stats.svelte';
  import Legend from '../charts/Legend.svelte';
  import Priorities from '../problems/Priorities.svelte';
  import Stars from '../stars/Stars.svelte';
  import Findings from './Findings.svelte';
  import Provenance from './Provenance.svelte';
  import Suggestions from './Suggestions.svelte';
  import ToneRanking from './ToneRanking.svelte';
  import { tones } from './tones';
  import Trends from './Trends.svelte';

  let { overview }: { overview: Overview } = $props();

  const { headline } = $derived(overview);
  const stats = $derived([
    {
      label: t.comments,
      color: 'var(--ink)',
      value: number(headline.comments),
      note: t.among(headline.orders, headline.reviews),
      open: () => openComments({}),
    },
    ...tones().map(({ tone, count, name, ink }) => ({
      label: name,
      color: ink,
      value: percent(headline[count] / headline.labelled),
      note: t.outOf(headline[count], headline.labelled),
      open: () => openComments({ tone }),
    })),
  ]);

  const topics = $derived(
    overview.topics
      .filter(({ labelled }) => labelled > 0)
      .sort((a, b) => Number(a.topic === 'otro') - Number(b.topic === 'otro')) // the catch-all goes last
      .map((counts) => ({ ...counts, name: topicName(counts.topic), filter: { topic: counts.topic } })),
  );
  const groups = $derived(
    [
      { title: t.byProduct, heading: filters.product, all: overview.products },
      { title: t.byChannel, heading: filters.channel, all: overview.channels },
    ]
      .map((group) => ({
        ...group,
        rows: group.all.filter(({ labelled }) => labelled > 0).sort((a, b) => b.negative - a.negative),
      }))
      .filter(({ rows }) => rows.length > 1),
  );
</script>

<Provenance {headline} />
<Priorities {overview} />
<h2>{t.inFigures}</h2>
<Stats {stats} />
<Findings findings={overview.findings} comparisons={overview.comparisons} />
{#if overview.stars}<Stars stars={overview.stars} />{/if}
<Card title={t.byTopic} lead={t.byTopicLead}>
  {#snippet actions()}<Legend series={tones()} />{/snippet}
  <ToneRanking heading={t.topic} rows={topics} few={10} />
</Card>
{#if overview.periods.length > 1}<Trends
    periods={overview.periods}
    unit={overview.period_unit}
    leftOut={overview.approximate.out_of_periods}
  />{/if}
{#if groups.length > 0}
  <div class="pair">
    {#each groups as { title, heading, rows } (title)}
      <Card {title} lead={t.mostComplaintsFirst}><ToneRanking {heading} {rows} shares /></Card>
    {/each}
  </div>
{/if}
{#if overview.suggestions.length > 0}<Suggestions suggestions={overview.suggestions} />{/if}

<style>
  h2 {
    margin-top: 1.5rem;
    font-size: 1.5rem;
  }
</style>
