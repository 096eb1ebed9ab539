<!-- @component Asks for consent to one priced job, and first for the key if there is none. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { Action, query } from '../../../api/requests.svelte';
  import type { ClaudeStatus, Job, Scope } from '../../../api/types.gen';
  import { t as common } from '../../../i18n/common';
  import { t } from '../../../i18n/cost';
  import { pesos, usd } from '../../../i18n/format';
  import { relabelTitle, t as topics } from '../../../i18n/topics';
  import { app } from '../../../shell/app';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Loading from '../../../ui/Loading.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Stats from '../../../ui/Stats.svelte';
  import KeyForm from '../../settings/KeyForm.svelte';
  import Untested from '../../settings/Untested.svelte';

  interface Props {
    scope: Scope;
    model: string;
    onqueued: (status: ClaudeStatus) => void;
    onclose: () => void;
  }

  let { scope, model, onqueued, onclose }: Props = $props();

  const key = query(() => call('key/status', {}));
  const priced = query(() => call('claude/estimate', scope));
  const sending = new Action();
  // The loading dialog waits half a second, so that it does not flash when the price comes quickly.
  const slow = new Promise((resolve) => setTimeout(resolve, 500));

  const estimate = $derived(priced.value);
  const cost = $derived(estimate?.models.find(({ id }) => id === model));

  let cancelled = false;

  function cancel() {
    cancelled = true;
    onclose();
  }

  async function agree(job: Job) {
    const status = await call('claude/queue', job);
    onqueued(cancelled ? await call('claude/cancel', {}) : status); // she may cancel while her consent is being stored
  }
</script>

{#if key.error ?? priced.error}
  <Dialog title={t.section} {onclose}><Failure error={key.error ?? priced.error} /></Dialog>
{:else if estimate?.requests === 0}
  <Dialog title={t.doneTitle} {onclose}><p>{t.alreadySent}</p></Dialog>
{:else if key.value?.source === 'none'}
  <Dialog title={t.keyFirst} {onclose}><KeyForm guided keychain={key.value.keychain} onsaved={key.set} /></Dialog>
{:else if key.value && estimate && cost}
  <Dialog title={t.consentTitle(estimate.requests)} onclose={cancel}>
    <p>{t.consent(cost.name)}</p>
    <Stats
      stats={[
        { label: t.estimate, value: usd(cost.batch_usd), note: pesos(cost.batch_usd * estimate.pesos_per_usd) },
        { label: t.ceiling, value: usd(cost.ceiling_usd), note: pesos(cost.ceiling_usd * estimate.pesos_per_usd) },
      ]}
    />
    {#if estimate.outdated > 0}<Notice title={relabelTitle(estimate)}>{topics.kept}</Notice>{/if}
    {#if app().sample}<Notice mood="caution">{t.consentSample}</Notice>{/if}
    <Untested status={key.value} />
    <Failure error={sending.error} />
    {#snippet actions()}
      <Button onclick={cancel}>{common.cancel}</Button>
      <Button kind="primary" busy={sending.busy} onclick={() => sending.run(() => agree(cost.job))}>
        {t.agree}
      </Button>
    {/snippet}
  </Dialog>
{:else}
  {#await slow then}<Dialog title={t.section} {onclose}><Loading /></Dialog>{/await}
{/if}
