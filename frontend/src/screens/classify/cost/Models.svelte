<script lang="ts">
  import type { Estimate, CostEstimate } from '../../../api/types.gen';
  import { t } from '../../../i18n/cost';
  import { day, pesos, usd } from '../../../i18n/format';
  import Badge from '../../../ui/Badge.svelte';
  import Card from '../../../ui/Card.svelte';
  import Table from '../../../ui/Table.svelte';

  let { estimate, chosen, onchoose }: { estimate: Estimate; chosen: CostEstimate; onchoose: (id: string) => void } =
    $props();

  const basis = $derived(chosen.basis === 'measured' ? t.measured : t.assumed);
</script>

<Card title={t.models} lead={basis(day(estimate.prices_as_of, 'long'))}>
  <Table label={t.models}>
    {#snippet head()}
      <th>{t.model}</th>
      <th class="number">{t.standard}</th>
      <th class="number"><span>{t.batch}</span></th>
      <th class="number">{t.inPesos}</th>
      <th class="number">{t.ceiling}</th>
    {/snippet}
    {#each estimate.models as cost, index (cost.id)}
      <tr class={{ chosen: cost.id === chosen.id }}>
        <th>
          <label>
            <input type="radio" name="model" checked={cost.id === chosen.id} onchange={() => onchoose(cost.id)} />
            {cost.name}
            {#if !cost.fits}
              <Badge mood="caution">{t.overBudget}</Badge>
            {:else if index === 0}
              <Badge mood="good">{t.recommended}</Badge>
            {/if}
          </label>
        </th>
        <td class="number soft">{usd(cost.standard_usd)}</td>
        <td class="number"><strong>{usd(cost.batch_usd)}</strong></td>
        <td class="number soft">{pesos(cost.batch_usd * estimate.pesos_per_usd)}</td>
        <td class="number soft">{usd(cost.ceiling_usd)}</td>
      </tr>
    {/each}
  </Table>
</Card>

<style>
  /* The longest heading wraps, so that the last column fits in the smallest window. */
  span {
    white-space: normal;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    white-space: nowrap;
    cursor: pointer;
  }
  .chosen {
    background: var(--accent-wash);
    box-shadow:
      -0.625rem 0 var(--accent-wash),
      0.625rem 0 var(--accent-wash);
  }
</style>
