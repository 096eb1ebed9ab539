<script lang="ts">
  import type { IncidentAnalysis } from '../../api/types.gen';
  import { t } from '../../i18n/repeats';
  import Card from '../../ui/Card.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Shortlist from '../results/charts/Shortlist.svelte';

  let { study }: { study: IncidentAnalysis } = $props();

  const sheets = $derived(study.to_clean);
  const doubtful = $derived(
    study.repeated
      .flatMap(({ copies, cleaned }) => (cleaned ? [] : copies))
      .filter((copy) => copy.differs && copy.verdict === 'undecided'),
  );
</script>

{#if sheets.length === 0}
  <Notice mood="good">{t.nothingToClean}</Notice>
{:else}
  <Card title={t.clean} lead={t.cleanLead}>
    {#if doubtful.length > 0}<Notice mood="caution">{t.decideFirst(doubtful.length)}</Notice>{/if}
    {#each sheets as { place, numbers } (place)}
      <h3>{place}</h3>
      <Shortlist items={numbers.split(', ')} few={40}>
        {#snippet children(ranges)}
          <ul aria-label={place}>
            {#each ranges as range (range)}<li>{range}</li>{/each}
          </ul>
        {/snippet}
      </Shortlist>
    {/each}
  </Card>
{/if}

<style>
  h3 {
    margin-bottom: -0.5rem;
    overflow-wrap: anywhere;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 0.125rem 0.625rem;
    border-radius: 0.375rem;
    background: var(--sunken);
    font-variant-numeric: tabular-nums;
  }
</style>
