<!-- @component A table of branches or sources. It has only the columns in which some row has something. -->
<script lang="ts">
  import type { Place, PlaceTable } from '../../../api/types.gen';
  import { t } from '../../../i18n/places';
  import { t as results } from '../../../i18n/results';
  import Badge from '../../../ui/Badge.svelte';
  import Card from '../../../ui/Card.svelte';
  import Table from '../../../ui/Table.svelte';
  import Shortlist from '../charts/Shortlist.svelte';
  import { columnsOf } from './columns';
  import PlaceRow from './PlaceRow.svelte';

  interface Props {
    words: { card: string; heading: string };
    lead: string;
    table: PlaceTable;
    rename?: (name: string) => unknown;
  }

  let { words, lead, table, rename }: Props = $props();

  const columns = $derived(columnsOf(table.rows));
  const some = (test: (place: Place) => unknown) => table.rows.some(test);
</script>

<Card title={words.card} {lead}>
  {#snippet actions()}
    {#if some((place) => place.problem?.provisional)}<Badge mood="caution">{results.provisional}</Badge>{/if}
  {/snippet}
  <Shortlist items={table.rows} few={12}>
    {#snippet children(shown)}
      <Table label={words.card}>
        {#snippet head()}
          <th scope="col">{words.heading}</th>
          {#each columns as { heading, worded } (heading)}<th scope="col" class={worded ? 'worded' : 'number'}>
              {heading}
            </th>{/each}
        {/snippet}
        {#each shown as place, index (index)}<PlaceRow {place} {columns} {rename} />{/each}
      </Table>
      {#if table.more > 0 && shown.length === table.rows.length}<p class="soft small">{t.more(table.more)}</p>{/if}
    {/snippet}
  </Shortlist>
</Card>

<style>
  th.worded.worded {
    padding-left: 1.75rem;
  }
</style>
