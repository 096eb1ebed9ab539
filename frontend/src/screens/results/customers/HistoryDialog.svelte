<!-- @component A line's order and its customer's earlier ones, with what they said. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { query } from '../../../api/requests.svelte';
  import { t } from '../../../i18n/customers';
  import { money, roughDay } from '../../../i18n/format';
  import Badge from '../../../ui/Badge.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Loading from '../../../ui/Loading.svelte';
  import Pager from '../../../ui/Pager.svelte';
  import Redacted from '../../../ui/Redacted.svelte';
  import Table from '../../../ui/Table.svelte';
  import ToneIcon from '../../comments/ToneIcon.svelte';

  let { line, onclose }: { line: number; onclose: () => unknown } = $props();

  const limit = 10;
  let offset = $state(0);
  const asked = query(() => call('results/customer-history', { line, offset, limit }));
</script>

<Dialog title={t.historyTitle} wide {onclose}>
  <Failure error={asked.error} retry={asked.reload} />
  {#if asked.value}
    {const { orders, earlier, later } = $derived(asked.value)}
    <p class="soft small">{t.later(later)}</p>
    <Table label={t.historyTitle}>
      {#snippet head()}
        <th>{t.order}</th>
        <th>{t.date}</th>
        <th>{t.products}</th>
        <th class="number">{t.total}</th>
        <th class="said">{t.said}</th>
      {/snippet}
      {#each orders as order, index (index)}
        <tr>
          <td class="whole">{order.order_id}</td>
          <td class="whole">{order.date && roughDay(order.date, order.date_precision)}</td>
          <td>{order.products.join(', ')}</td>
          <td class="number">
            {#if order.cancelled}<Badge>{t.cancelled}</Badge>{/if}
            {order.total_cents === null ? '' : money(order.total_cents)}
          </td>
          <td class="said">
            {#each order.comments as comment (comment.line)}
              <p>
                {#if comment.tone}<ToneIcon tone={comment.tone} />{/if}
                <span><Redacted text={comment.text} /></span>
              </p>
            {/each}
          </td>
        </tr>
      {/each}
    </Table>
    <Pager {offset} {limit} total={earlier + 1} onchange={(next) => (offset = next)} />
  {:else if asked.busy}
    <Loading />
  {/if}
</Dialog>

<style>
  .whole {
    white-space: nowrap;
  }
  .said {
    width: 45%;
    padding-left: 1.5rem;
  }
  .said p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  span {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
