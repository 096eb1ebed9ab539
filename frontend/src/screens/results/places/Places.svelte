<!-- @component The branches side by side, and then the sources, where there are several. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { query } from '../../../api/requests.svelte';
  import type { Overview } from '../../../api/types.gen';
  import { t } from '../../../i18n/places';
  import { lookForChanges, onChange } from '../../../shell/changes.svelte';
  import { filter, setFilter } from '../../../shell/filter.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Loading from '../../../ui/Loading.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import PlaceCard from './PlaceCard.svelte';
  import RenameDialog from './RenameDialog.svelte';

  let { overview }: { overview: Overview } = $props();
  let renaming = $state<string>();

  const places = query(() => call('results/places', { ...filter }));
  onChange(places.reload);

  async function renamed(name: string) {
    if (filter.source) setFilter({ source: name });
    await lookForChanges();
    renaming = undefined;
  }
</script>

{#if places.error}
  <Failure error={places.error} retry={places.reload} />
{:else if !places.value}
  <Loading />
{:else}
  {#if places.value.branches.rows.length > 0}
    <PlaceCard words={t.branches} lead={overview.headline.comments > 0 ? t.lead : ''} table={places.value.branches} />
  {:else if overview.choices.sources.length === 1}
    <Notice>{t.branches.none}</Notice>
  {/if}
  {#if overview.choices.sources.length > 1}
    <PlaceCard
      words={t.sources}
      lead={t.sourcesLead}
      table={places.value.sources}
      rename={(name) => (renaming = name)}
    />
  {/if}
{/if}
{#if renaming}<RenameDialog source={renaming} onrenamed={renamed} onclose={() => (renaming = undefined)} />{/if}
