<!-- @component One connected sheet in Settings: how fresh it is, how often it is checked, and how to forget it. -->
<script lang="ts">
  import { call } from '../../api/client';
  import { Action } from '../../api/requests.svelte';
  import type { ConnectedSheet, ConnectedSheets } from '../../api/types.gen';
  import { t as common } from '../../i18n/common';
  import { t } from '../../i18n/sheets';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Select from '../../ui/Select.svelte';
  import { ago } from './ago';
  import Trouble from './Trouble.svelte';

  let { sheet, onchange }: { sheet: ConnectedSheet; onchange: (sheets: ConnectedSheets) => void } = $props();

  const changing = new Action();
  const disconnecting = new Action();
  let confirming = $state(false);

  const chooseInterval = (interval: string) =>
    changing.run(() => call('sheets/interval', { id: sheet.id, often: interval === 'often' }).then(onchange));
  const disconnect = () => disconnecting.run(() => call('sheets/disconnect', { id: sheet.id }).then(onchange));
  const close = () => (confirming = false);
</script>

<div class="row" role="group" aria-label={sheet.name}>
  <div>
    <strong>{sheet.name}</strong>
    <p class="soft small">{sheet.private ? t.settings.private : t.settings.shared}</p>
    <p class="freshness soft small">{sheet.synced_at ? t.updated(ago(sheet.synced_at)) : t.never}</p>
  </div>
  <Select
    label={t.settings.interval(sheet.name)}
    labelHidden
    value={sheet.often ? 'often' : 'hourly'}
    options={t.settings.intervals}
    onchange={chooseInterval}
  />
  <Button kind="quiet" onclick={() => (confirming = true)}>{t.settings.disconnect}</Button>
</div>
<Trouble {sheet} />
<Failure error={changing.error} />

{#if confirming}
  <Dialog title={t.settings.confirm(sheet.name)} onclose={close} onsubmit={disconnect}>
    <p>{t.settings.consequence}</p>
    <Failure error={disconnecting.error} />
    {#snippet actions()}
      <Button onclick={close}>{common.cancel}</Button>
      <Button kind="primary" submit busy={disconnecting.busy}>{t.settings.disconnect}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 10rem auto;
    align-items: start;
    gap: 0.625rem;
    overflow-wrap: anywhere;
  }
  .freshness::first-letter {
    text-transform: uppercase;
  }
</style>
