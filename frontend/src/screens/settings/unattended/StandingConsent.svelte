<script lang="ts">
  import { call } from '../../../api/client';
  import { Action, type Query } from '../../../api/requests.svelte';
  import type { Budget } from '../../../api/types.gen';
  import { usd } from '../../../i18n/format';
  import { t } from '../../../i18n/unattended';
  import Failure from '../../../ui/Failure.svelte';
  import Switch from '../../../ui/Switch.svelte';

  let { budget }: { budget: Query<Budget> } = $props();

  const switching = new Action();
</script>

{#if budget.value}
  {const { monthly_usd, auto_send } = $derived(budget.value)}
  <Switch
    label={t.consent.label}
    hint={t.consent.hint(usd(monthly_usd))}
    on={auto_send}
    busy={switching.busy}
    onchange={(on) => switching.run(() => call('budget/set', { monthly_usd, auto_send: on }).then(budget.set))}
  />
  <Failure error={switching.error} />
{/if}
