<!-- @component What matches the filter, in the tabs that the data has something for. -->
<script lang="ts" module>
  // It outlives the screen, so that she comes back from the comments to the view she left.
  let chosen = $state('opinions');
</script>

<script lang="ts">
  import { call } from '../../api/client';
  import { poll, query } from '../../api/requests.svelte';
  import { t as filters } from '../../i18n/filters';
  import { day } from '../../i18n/format';
  import { t } from '../../i18n/results';
  import { t as when } from '../../i18n/when';
  import { t as stars } from '../../i18n/stars';
  import { onChange } from '../../shell/changes.svelte';
  import { clearFilter, filter, isFiltered, openComments } from '../../shell/filter.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import ExportMenu from '../export/ExportMenu.svelte';
  import Freshness from '../sheets/Freshness.svelte';
  import FilterBar from './FilterBar.svelte';
  import Stars from './stars/Stars.svelte';
  import { opinions, tabs } from './tabs';

  const asked = query(() => call('results/overview', { ...filter }));
  poll(async () => asked.value?.stale && asked.reload(), 2000);
  onChange(asked.reload);

  const overview = $derived(asked.value);
  const hasData = $derived(overview && overview.choices.sources.length > 0);
  const shown = $derived(tabs.filter((tab) => overview && tab.shows(overview.choices)));
  const tab = $derived(shown.find(({ name }) => name === chosen) ?? shown[0] ?? opinions);
  const fitsBesideTitle = $derived(shown.length <= 2);
</script>

<!-- Labels may have arrived while she was in another window. -->
<svelte:window onfocus={asked.reload} />

{#snippet switcher()}
  {#if overview && shown.length > 1}
    {const options = $derived(Object.fromEntries(shown.map(({ name, words }) => [name, words(overview.choices).tab])))}
    <Segmented label={t.section} value={tab.name} {options} onchange={(next) => (chosen = next)} />
  {/if}
{/snippet}

<Page title={overview ? tab.words(overview.choices).title : t.title}>
  {#snippet actions()}
    {#if fitsBesideTitle}{@render switcher()}{/if}
    {#if hasData}<ExportMenu {filter} />{/if}
  {/snippet}

  {#if !fitsBesideTitle}<div class="tabs">{@render switcher()}</div>{/if}
  {#if hasData}
    <div class="bar">
      <FilterBar />
      {#if (tab === opinions || tab.name === 'when') && overview?.headline.provisional}
        <Badge mood="caution">{t.provisional}</Badge>
      {/if}
    </div>
    <Freshness />
  {/if}
  {#if overview?.stale}<Notice>{t.stale}</Notice>{/if}
  {#if overview?.choices.stray_dates && !filter.from}
    <Notice>{t.strayDates(overview.choices.stray_dates.map((date) => day(date)).join(', '))}</Notice>
  {/if}
  {#if overview?.approximate.out_of_filter}<Notice>{when.outOfFilter(overview.approximate.out_of_filter)}</Notice>{/if}
  {#if asked.error}
    <Failure error={asked.error} retry={asked.reload} />
  {:else if !overview}
    <Loading />
  {:else}
    {const { orders, cancelled, reviews, comments, labelled } = $derived(overview.headline)}
    {const empty = $derived(orders + cancelled + reviews === 0)}
    <div class="figures stack" aria-busy={asked.busy}>
      {#if empty && isFiltered()}
        <Empty title={t.noMatchTitle} lead={t.noMatchLead}>
          <Button kind="primary" onclick={clearFilter}>{filters.clear}</Button>
        </Empty>
      {:else if empty}
        <Empty title={t.emptyTitle} lead={t.emptyLead}>
          <Button kind="primary" href="#import">{t.importFile}</Button>
        </Empty>
      {:else if tab !== opinions}
        <tab.view {overview} />
      {:else if comments === 0 && (overview.stars || reviews > 0)}
        {#if overview.stars}<Stars stars={overview.stars} />{/if}
        <Notice>{stars.noText}</Notice>
      {:else if comments === 0}
        <Empty title={t.silentTitle} lead={t.silentLead}>
          <Button kind="primary" onclick={() => (chosen = 'sales')}>{t.seeSales}</Button>
        </Empty>
      {:else if labelled === 0}
        <Empty title={t.noLabelsTitle} lead={t.noLabelsLead} filled={0.5}>
          <Button kind="primary" href="#classify">{t.seeCost}</Button>
          <Button onclick={() => openComments({})}>{t.readThem}</Button>
        </Empty>
        {#if overview.stars}<Stars stars={overview.stars} />{/if}
      {:else}
        <tab.view {overview} />
      {/if}
    </div>
  {/if}
</Page>

<style>
  .tabs {
    margin-block: -0.625rem -0.375rem;
  }
  /* It stays in view, so that no figure is read without its filters or its provisional mark. */
  .bar {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin: -0.625rem -0.5rem;
    padding: 0.625rem 0.5rem;
    background: var(--page);
  }
  div.figures :global(:is(a, button, input, section, [tabindex])) {
    scroll-margin-top: 4.5rem;
  }
  /* The old figures fade only if the new ones are slow to come. */
  [aria-busy='true'] {
    opacity: 0.5;
    transition: opacity 0.2s 0.3s;
  }
  .figures :global(.pair) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(27rem, 100%), 1fr));
    gap: 1rem;
  }
</style>
