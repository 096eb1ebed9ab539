<!-- @component How often another order follows a complaint, beside how often it follows none. -->
<script lang="ts">
  import type { Comeback } from '../../../api/types.gen';
  import { t } from '../../../i18n/customers';
  import { percent } from '../../../i18n/format';
  import { openComments } from '../../../shell/filter.svelte';
  import Card from '../../../ui/Card.svelte';
  import Meter from '../../../ui/Meter.svelte';
  import TextButton from '../../../ui/TextButton.svelte';

  let { comeback }: { comeback: Comeback } = $props();

  const { count, of } = $derived(comeback.after_complaint);
  const bars = $derived([
    { name: t.afterComplaint, size: count / of, color: 'var(--tone-negativo)' },
    { name: t.afterNone, size: comeback.after_none, color: 'var(--tone-positivo)' },
  ]);
</script>

<Card title={comeback.title} lead={comeback.sentence}>
  {#snippet actions()}
    <p class="small">
      <TextButton onclick={() => openComments({ tone: 'negativo' })}>{t.readComplaints}</TextButton>
    </p>
  {/snippet}
  <div class="bars small">
    {#each bars as bar (bar.name)}
      <span>{bar.name}</span>
      <Meter parts={[bar]} whole={1} />
      <strong>{percent(bar.size)}</strong>
    {/each}
  </div>
</Card>

<style>
  .bars {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0.625rem 1rem;
  }
  strong {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
