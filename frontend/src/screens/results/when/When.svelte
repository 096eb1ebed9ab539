<!-- @component Sales and complaints by weekday and hour, under the bad times that a test supports. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { poll, query } from '../../../api/requests.svelte';
  import type { Overview } from '../../../api/types.gen';
  import { t } from '../../../i18n/when';
  import { onChange } from '../../../shell/changes.svelte';
  import { filter } from '../../../shell/filter.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Loading from '../../../ui/Loading.svelte';
  import FindingCard from '../opinions/FindingCard.svelte';
  import WeekCard from './WeekCard.svelte';

  let { overview }: { overview: Overview } = $props();

  const asked = query(() => call('results/when', { ...filter }));
  poll(async () => asked.value?.stale && asked.reload(), 2000);
  onChange(asked.reload);
  const when = $derived(asked.value);
</script>

<svelte:window onfocus={asked.reload} />

{#if asked.error}
  <Failure error={asked.error} retry={asked.reload} />
{:else if !when}
  <Loading />
{:else if when.week.length === 0}
  <Empty title={t.noDaysTitle} lead="{t.noDaysLead} {when.approximate ? t.approximate(when.approximate) : ''}" />
{:else}
  {#each when.findings as finding (finding.title)}<FindingCard {finding} />{/each}
  <WeekCard {when} choices={overview.choices} />
  {#if overview.choices.has_comments && when.findings.length === 0}
    <p class="soft small">{when.comparisons > 0 ? t.steady : t.tooFew}</p>
  {/if}
{/if}
