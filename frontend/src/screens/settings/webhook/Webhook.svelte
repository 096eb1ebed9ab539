<!-- @component The webhook: a switch, and once it is on, what a sender needs and what has come. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { Action, poll, query } from '../../../api/requests.svelte';
  import { t } from '../../../i18n/webhook';
  import Failure from '../../../ui/Failure.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import Setting from '../Setting.svelte';
  import Access from './Access.svelte';
  import Deliveries from './Deliveries.svelte';
  import Examples from './Examples.svelte';
  import Reach from './Reach.svelte';

  const webhook = query(() => call('webhook/status', {}));
  const status = $derived(webhook.value);
  poll(async () => status?.on && webhook.reload(), 2000);

  const switching = new Action();
  const setOn = (on: boolean) => switching.run(() => call('webhook/set', { on }).then(webhook.set));
</script>

<Setting title={t.title} lead={t.lead}>
  <Switch label={t.label} hint={t.forWhom} on={status?.on ?? false} busy={switching.busy} onchange={setOn} />
  <Failure error={switching.error ?? webhook.error} />
  {#if status?.on}
    {#if status.stopped}<Notice mood="caution">{status.stopped.message}</Notice>{/if}
    <Access {status} onchange={webhook.set} />
    <Examples url={status.url} />
    <Reach {status} onchange={webhook.set} />
    <Deliveries {status} />
  {/if}
</Setting>
