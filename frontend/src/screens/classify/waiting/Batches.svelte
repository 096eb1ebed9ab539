<script lang="ts">
  import type { Batch } from '../../../api/types.gen';
  import { moment, number, usd } from '../../../i18n/format';
  import { t } from '../../../i18n/waiting';
  import Badge from '../../../ui/Badge.svelte';
  import Card from '../../../ui/Card.svelte';
  import Table from '../../../ui/Table.svelte';
  import Tray from '../../../ui/Tray.svelte';
  import { badgeOf } from './badge';

  let { batches }: { batches: Batch[] } = $props();
</script>

<Card title={t.batches}>
  <Table label={t.batches}>
    {#snippet head()}
      <th>{t.sent}</th>
      <th>{t.state}</th>
      <th class="number">{t.comments}</th>
      <th class="number">{t.estimate}</th>
      <th class="number">{t.realCost}</th>
    {/snippet}
    {#each batches as batch (batch.id)}
      {const badge = $derived(badgeOf(batch))}
      <tr>
        <th>
          <div class="cluster">
            <Tray width={64} filled={batch.labelled / batch.requests} baking={batch.state === 'running'} />
            {moment(batch.sent_at)}
          </div>
        </th>
        <td>
          <Badge mood={badge.mood}>{badge.text}</Badge>
          {#if batch.cancelled}<Badge>{t.cancelled}</Badge>{/if}
          {#if batch.resent}<Badge>{t.resent}</Badge>{/if}
        </td>
        <td class="number">{number(batch.requests)}</td>
        <td class="number soft">{usd(batch.estimate_usd)}</td>
        <td class="number">{batch.state === 'collected' ? usd(batch.cost_usd) : '—'}</td>
      </tr>
    {/each}
  </Table>
</Card>
