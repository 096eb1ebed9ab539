<!-- @component Regulars who stopped coming, each by the last order, which she can find in her own sheet. -->
<script lang="ts">
  import type { FilterChoices, LapsedCustomer } from '../../../api/types.gen';
  import { t } from '../../../i18n/customers';
  import { day, roundMoney } from '../../../i18n/format';
  import Redacted from '../../../ui/Redacted.svelte';
  import Table from '../../../ui/Table.svelte';
  import TextButton from '../../../ui/TextButton.svelte';
  import HistoryDialog from './HistoryDialog.svelte';

  let { customers, choices }: { customers: LapsedCustomer[]; choices: FilterChoices } = $props();
  let opened = $state<number>();

  const hasComplaints = $derived(customers.some((who) => who.complained));
  const whereToLook = (who: LapsedCustomer) =>
    [who.last_order && day(who.last_date), who.branch, choices.sources.length > 1 && who.source]
      .filter(Boolean)
      .join(' · ');
</script>

<Table label={t.lapsed}>
  {#snippet head()}
    <th>{t.lastOrder}</th>
    <th>{t.habit}</th>
    {#if choices.has_amounts}<th class="number">{t.monthly}</th>{/if}
    {#if hasComplaints}<th class="complaint">{t.complaint}</th>{/if}
    <th class="number">{t.history}</th>
  {/snippet}
  {#each customers as who (who.line)}
    <tr>
      <th scope="row">{who.last_order || day(who.last_date)}<span class="soft">{whereToLook(who)}</span></th>
      <td>{t.every(who.every_days)}<span class="soft">{t.silent(who.silent_days)}</span></td>
      {#if choices.has_amounts}<td class="number">{roundMoney(who.monthly_cents)}</td>{/if}
      {#if hasComplaints}
        <td class="complaint">
          {#if who.complaint}<q><Redacted text={who.complaint} /></q>{/if}
        </td>
      {/if}
      <td class="number"><TextButton onclick={() => (opened = who.line)}>{t.orders(who.orders)}</TextButton></td>
    </tr>
  {/each}
</Table>
{#if opened}<HistoryDialog line={opened} onclose={() => (opened = undefined)} />{/if}

<style>
  span {
    display: block;
    font-size: 0.75rem;
    font-weight: 400;
    white-space: nowrap;
  }
  .complaint {
    width: 45%;
    padding-left: 1.5rem;
    overflow-wrap: anywhere;
  }
</style>
