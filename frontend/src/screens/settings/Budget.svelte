<script lang="ts">
  import { call } from '../../api/client';
  import type { Query } from '../../api/requests.svelte';
  import type { Budget } from '../../api/types.gen';
  import { usd } from '../../i18n/format';
  import { t } from '../../i18n/settings';
  import Failure from '../../ui/Failure.svelte';
  import Field from '../../ui/Field.svelte';
  import Meter from '../../ui/Meter.svelte';
  import SaveForm from './SaveForm.svelte';
  import Setting from './Setting.svelte';

  let { budget }: { budget: Query<Budget> } = $props();

  let limit = $derived(budget.value?.monthly_usd ?? 0);
</script>

<Setting title={t.budget.title} lead={t.budget.lead}>
  <Failure error={budget.error} retry={budget.reload} />
  {#if budget.value}
    {const { monthly_usd, spent_usd, reserved_usd, left_usd, auto_send } = $derived(budget.value)}
    <SaveForm save={() => call('budget/set', { monthly_usd: limit, auto_send }).then(budget.set)}>
      <div class="budget">
        <Field label={t.budget.limit} type="number" min="0" step="any" required bind:value={limit} />
        <div>
          <p class="soft small">{t.budget.standing(usd(spent_usd), usd(reserved_usd), usd(left_usd))}</p>
          <Meter
            whole={monthly_usd}
            parts={[
              { size: spent_usd, color: 'var(--accent)' },
              { size: reserved_usd, color: 'var(--crust)' },
            ]}
          />
        </div>
      </div>
    </SaveForm>
  {/if}
</Setting>

<style>
  .budget {
    display: grid;
    grid-template-columns: 12rem 1fr;
    align-items: end;
    gap: 1.5rem;
  }
  p {
    margin-bottom: 0.5rem;
  }
</style>
