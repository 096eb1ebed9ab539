<script lang="ts">
  import { call } from '../../api/client';
  import { query } from '../../api/requests.svelte';
  import { t } from '../../i18n/settings';
  import { app } from '../../shell/app';
  import Page from '../../ui/Page.svelte';
  import SheetSettings from '../sheets/SheetSettings.svelte';
  import About from './about/About.svelte';
  import Backup from './backup/Backup.svelte';
  import Budget from './Budget.svelte';
  import Doctor from './doctor/Doctor.svelte';
  import Erase from './Erase.svelte';
  import Index from './Index.svelte';
  import Key from './Key.svelte';
  import Look from './Look.svelte';
  import Prices from './Prices.svelte';
  import Problems from './problems/Problems.svelte';
  import Topics from './topics/Topics.svelte';
  import Unattended from './unattended/Unattended.svelte';
  import Webhook from './webhook/Webhook.svelte';

  // Shared, since the limit and the standing consent are saved together.
  const budget = query(() => call('budget/get', {}));
  const key = query(() => call('key/status', {}));
  const groups = $derived(Object.entries(t.groups).filter(([id]) => id !== 'unattended' || !app().sample));
</script>

<Page title={t.section}>
  <Index label={t.index} {groups} />
  <div id="claude" tabindex="-1">
    <Key status={key} />
    <Budget {budget} />
    <Prices />
    <Doctor onspent={budget.reload} />
  </div>
  <div id="shop" tabindex="-1"><Topics /><Problems /></div>
  {#if !app().sample}
    <div id="unattended" tabindex="-1"><SheetSettings /></div>
    <div id="folder" tabindex="-1"><Unattended {budget} keySource={key.value?.source} /><Webhook /></div>
  {/if}
  <div id="data" tabindex="-1">
    {#if !app().sample}<Backup />{/if}
    <Erase />
  </div>
  <div id="look" tabindex="-1"><Look /></div>
  <div id="about" tabindex="-1"><About /></div>
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem;
  }
  /* What takes the focus scrolls clear of the index. */
  div[id],
  div[id] :global(*) {
    scroll-margin-top: 3.375rem;
  }
</style>
