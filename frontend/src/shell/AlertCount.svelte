<!-- @component The number of open alerts. It polls, since unattended work raises them too. -->
<script lang="ts">
  import { poll } from '../api/requests.svelte';
  import { number } from '../i18n/format';
  import { t } from '../i18n/history';
  import { openAlerts } from './alerts';
  import { appState } from './app';

  const count = $derived(openAlerts.value?.count ?? 0);

  $effect(() => {
    if (appState.value) void openAlerts.reload();
  });
  poll(openAlerts.reload, 10_000);
</script>

{#if count > 0}<span role="img" aria-label={t.openAlerts(count)}>{number(count)}</span>{/if}

<style>
  span {
    min-width: 1.25rem;
    margin-left: auto;
    padding-inline: 0.375rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1.25rem;
    text-align: center;
  }
</style>
