<!-- @component The section of Settings that lists the connected sheets. -->
<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { Action } from '../../api/requests.svelte';
  import { t } from '../../i18n/sheets';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Setting from '../settings/Setting.svelte';
  import { connectedSheets, refreshSheets } from './connected.svelte';
  import SheetRow from './SheetRow.svelte';

  const connected = connectedSheets();
  const refreshing = new Action();
  const refresh = () => refreshing.run(() => refreshSheets(connected));
</script>

<Setting title={t.settings.title} lead={t.settings.lead}>
  <Failure error={connected.error} retry={connected.reload} />
  {#if connected.value}
    {const { sheets } = $derived(connected.value)}
    {#each sheets as sheet (sheet.id)}
      <SheetRow {sheet} onchange={connected.set} />
    {:else}
      <p class="soft">{t.settings.none}</p>
    {/each}
    <div class="cluster">
      {#if sheets.length > 0}<Button icon={RefreshCw} busy={refreshing.busy} onclick={refresh}>{t.refresh}</Button>{/if}
      <Button kind={sheets.length > 0 ? 'quiet' : 'secondary'} href="#import">{t.settings.connect}</Button>
    </div>
    <Failure error={refreshing.error} />
  {/if}
</Setting>
