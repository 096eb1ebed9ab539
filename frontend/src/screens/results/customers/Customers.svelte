<!-- @component The regulars who stopped coming, and who comes back after a complaint. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { poll, query } from '../../../api/requests.svelte';
  import type { Overview } from '../../../api/types.gen';
  import { t } from '../../../i18n/customers';
  import { onChange } from '../../../shell/changes.svelte';
  import { filter, isFiltered } from '../../../shell/filter.svelte';
  import Card from '../../../ui/Card.svelte';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Loading from '../../../ui/Loading.svelte';
  import Pager from '../../../ui/Pager.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Comeback from './Comeback.svelte';
  import LapsedTable from './LapsedTable.svelte';

  let { overview }: { overview: Overview } = $props();

  const limit = 8;
  // A new filter starts the list over.
  let request = $derived({ ...filter, complained: false, offset: 0, limit });
  const asked = query(() => call('results/customers', request));
  poll(async () => asked.value?.stale && asked.reload(), 2000);
  onChange(asked.reload);
</script>

{#if asked.error}
  <Failure error={asked.error} retry={asked.reload} />
{:else if !asked.value}
  <Loading />
{:else}
  {const { summary, rule, regulars, lapsed, complained, shared_phones, customers, comeback } = $derived(asked.value)}
  <Card title={summary} lead={lapsed > 0 ? t.howToFind : undefined}>
    <Disclosure title={t.rule} hint={regulars > 0 ? t.regulars(regulars) : undefined} startOpen={lapsed === 0}>
      <p class="soft small">
        {rule}
        {#if isFiltered()}{t.filtered}{/if}
        {#if shared_phones > 0}{t.sharedPhones(shared_phones)}{/if}
      </p>
    </Disclosure>
    {#if complained > 0 && complained < lapsed}
      <div>
        <Segmented
          label={t.which}
          value={request.complained ? 'complained' : 'all'}
          options={{ all: t.all(lapsed), complained: t.complained(complained) }}
          onchange={(which) => (request = { ...request, complained: which === 'complained', offset: 0 })}
        />
      </div>
    {/if}
    {#if lapsed > 0}
      <LapsedTable {customers} choices={overview.choices} />
      <Pager
        offset={request.offset}
        {limit}
        total={request.complained ? complained : lapsed}
        onchange={(offset) => (request = { ...request, offset })}
      />
    {/if}
  </Card>
  {#if comeback}<Comeback {comeback} />{/if}
{/if}
