<!-- @component Says when each source was last brought up to date, and refreshes the sheets on request. -->
<script lang="ts">
  import { call } from '../../api/client';
  import { Action, poll, query } from '../../api/requests.svelte';
  import { moment } from '../../i18n/format';
  import { t } from '../../i18n/sheets';
  import { onChange } from '../../shell/changes.svelte';
  import { filter } from '../../shell/filter.svelte';
  import Failure from '../../ui/Failure.svelte';
  import TextButton from '../../ui/TextButton.svelte';
  import { ago } from './ago';
  import { connectedSheets, refreshSheets } from './connected.svelte';
  import Trouble from './Trouble.svelte';

  const shownAtFirst = 3;

  const connected = connectedSheets();
  const freshness = query(() => call('results/freshness', {}));
  poll(freshness.reload, 10_000);
  onChange(freshness.reload);

  const sheets = $derived(connected.value?.sheets ?? []);
  const sources = $derived(
    freshness.value?.sources.filter(({ name }) => !filter.source || name === filter.source) ?? [],
  );
  let expanded = $state(false);
  const shown = $derived(expanded ? sources : sources.slice(0, shownAtFirst));

  const refreshing = new Action();
  const refresh = () => refreshing.busy || refreshing.run(() => refreshSheets(connected).then(freshness.reload));
</script>

<div class="line soft small" role="group" aria-label={t.freshness}>
  {#each shown as source (source.name)}
    <span>
      <strong>{source.name}</strong>
      <time datetime={source.updated_at} title={moment(source.updated_at)}>{t.updated(ago(source.updated_at))}</time>
    </span>
  {/each}
  {#if shown.length < sources.length}
    <TextButton onclick={() => (expanded = true)}>{t.more(sources.length - shown.length)}</TextButton>
  {/if}
  {#if sheets.length > 0}
    <TextButton onclick={refresh}>{refreshing.busy ? t.refreshing : t.refresh}</TextButton>
  {/if}
</div>
{#each sheets as sheet (sheet.id)}<Trouble {sheet} />{/each}
<Failure error={refreshing.error} />

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.125rem 1rem;
    min-height: 1lh;
    margin-block: -0.5rem;
    overflow-wrap: anywhere;
  }
  strong {
    font-weight: 550;
  }
</style>
