<!-- @component Products or channels by their sales, or by their orders where there are no amounts. -->
<script lang="ts">
  import type { GroupFigures } from '../../../api/types.gen';
  import { number, roundMoney } from '../../../i18n/format';
  import { t } from '../../../i18n/sales';
  import { openComments } from '../../../shell/filter.svelte';
  import Figure from '../charts/Figure.svelte';
  import Ranking from '../charts/Ranking.svelte';

  let { heading, rows, hasAmounts }: { heading: string; rows: GroupFigures[]; hasAmounts: boolean } = $props();

  const size = (row: GroupFigures) => Math.max(hasAmounts ? row.sales_cents : row.orders, 0);
  const longest = $derived(Math.max(1, ...rows.map(size)));
  const opener = ({ comments, filter }: GroupFigures) => (comments > 0 ? () => openComments(filter) : undefined);
</script>

<Ranking {rows} headings={hasAmounts ? [heading, t.sales, t.orders] : [heading, t.orders]}>
  {#snippet bar(row)}
    <button
      type="button"
      aria-label={row.name}
      style:width="{(size(row) / longest) * 100}%"
      disabled={row.comments === 0}
      onclick={opener(row)}
    ></button>
  {/snippet}
  {#snippet numbers(row)}
    {#if hasAmounts}
      <td><Figure of="{row.name}, {t.sales}" text={roundMoney(row.sales_cents)} onclick={opener(row)} /></td>
    {/if}
    <td class="soft"><Figure of="{row.name}, {t.orders}" text={number(row.orders)} onclick={opener(row)} /></td>
  {/snippet}
</Ranking>

<style>
  button {
    display: block;
    min-width: 0.1875rem;
    height: 1rem;
    padding: 0;
    border: 0;
    border-radius: 0.25rem;
    background: var(--crust);
  }
  button:enabled:hover {
    filter: brightness(1.1);
    cursor: pointer;
  }
</style>
