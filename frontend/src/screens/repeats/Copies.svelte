<!-- @component The rows of one order: the one that counts, then its copies. -->
<script lang="ts">
  import type { Copy, Order, Row } from '../../api/types.gen';
  import { money, number } from '../../i18n/format';
  import { t } from '../../i18n/repeats';
  import Badge from '../../ui/Badge.svelte';
  import Table from '../../ui/Table.svelte';
  import TextButton from '../../ui/TextButton.svelte';
  import { written } from './row';

  interface Props {
    order: Order;
    onrestore: (copy: Copy) => unknown;
    onconfirm: (copy: Copy) => unknown;
    onapply: (copy: Copy) => unknown;
  }

  let { order, onrestore, onconfirm, onapply }: Props = $props();

  const rows = $derived([order.original, ...order.copies]);
  const several = $derived(rows.some((row) => row.product !== order.original.product));
  const counted = $derived(rows.some((row) => row.quantity !== null));
  const priced = $derived(rows.some((row) => row.amount_cents !== null));
</script>

{#snippet cells(row: Row)}
  <th>{row.row}</th>
  <td>{written(row)}</td>
  {#if several}<td>{row.product}</td>{/if}
  {#if counted}<td class="number">{row.quantity === null ? '' : number(row.quantity)}</td>{/if}
  {#if priced}<td class="number">{row.amount_cents === null ? '' : money(row.amount_cents)}</td>{/if}
{/snippet}

<div>
  <Table label={order.number || order.original.product || t.unnamed}>
    {#snippet head()}
      <th class="row">{t.row}</th>
      <th>{t.when}</th>
      {#if several}<th>{t.product}</th>{/if}
      {#if counted}<th class="number">{t.quantity}</th>{/if}
      {#if priced}<th class="number">{t.amount}</th>{/if}
      <th class="state">{t.state}</th>
    {/snippet}
    <tr>
      {@render cells(order.original)}
      <td class="state"><Badge mood="good">{t.counts}</Badge></td>
    </tr>
    {#each order.copies as copy, index (index)}
      {const asks = $derived(copy.differs && copy.verdict === 'undecided')}
      <tr>
        {@render cells(copy)}
        <td class="state">
          <span class="cluster">
            {#if copy.verdict === 'real'}
              <Badge mood="good">{t.restored}</Badge>
              <span class="actions small"><TextButton onclick={() => onconfirm(copy)}>{t.wasCopy}</TextButton></span>
            {:else if copy.import < order.original.import}
              <Badge>{t.cleaned}</Badge>
            {:else}
              <Badge mood={asks ? 'caution' : 'plain'}>{asks ? t.differs : t.copy}</Badge>
              <span class="actions cluster small">
                {#if asks}<TextButton onclick={() => onconfirm(copy)}>{t.isCopy}</TextButton>{/if}
                {#if copy.differs && !copy.line}<TextButton onclick={() => onapply(copy)}>{t.apply}</TextButton>{/if}
                {#if !copy.suspect}<TextButton onclick={() => onrestore(copy)}>{t.restore}</TextButton>{/if}
              </span>
            {/if}
          </span>
        </td>
      </tr>
    {/each}
  </Table>
</div>

<style>
  div {
    padding-left: 1.5rem;
    font-variant-numeric: tabular-nums;
  }
  .row {
    width: 4rem;
  }
  div tr .state,
  div th.state {
    width: 48%;
    padding-left: 2rem;
  }
  .actions {
    margin-left: auto;
    column-gap: 1.125rem;
  }
</style>
