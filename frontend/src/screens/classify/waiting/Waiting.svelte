<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { Snippet } from 'svelte';
  import { call } from '../../../api/client';
  import { Action } from '../../../api/requests.svelte';
  import type { ClaudeStatus } from '../../../api/types.gen';
  import { dayOf, number, usd } from '../../../i18n/format';
  import { t } from '../../../i18n/waiting';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import Stats from '../../../ui/Stats.svelte';
  import Batches from './Batches.svelte';
  import ScheduleOffer from './ScheduleOffer.svelte';
  import Troubles from './Troubles.svelte';

  interface Props {
    status: ClaudeStatus;
    views: Snippet;
    onstatus: (status: ClaudeStatus) => void;
    /** Shows the price of the comments not yet sent, if there are any. */
    onrest?: () => void;
  }

  let { status, views, onstatus, onrest }: Props = $props();

  const asking = new Action();
  const ask = (request: Promise<ClaudeStatus>) => asking.run(() => request.then(onstatus));
  const cancelling = new Action();
  let stopping = $state(false);

  const underWay = $derived(status.under_way);
  const sending = $derived(status.leaving);
  const oldest = $derived(status.batches.findLast(({ state }) => state === 'running' || state === 'uncertain'));
  const heading = $derived.by(() => {
    if (cancelling.busy) return { title: t.titleCancelling, lead: t.leadCancelling };
    if (sending) return { title: t.titleSending, lead: t.leadSending };
    if (oldest) return { title: t.title, lead: t.lead };
    if (underWay) return { title: t.titleStuck };
    return status.batches.length > 0 ? { title: t.titleDone } : { title: t.titleNone, lead: t.leadNone };
  });

  function stop() {
    stopping = false;
    void cancelling.run(() => call('claude/cancel', {}).then(onstatus));
  }
</script>

<Page {...heading} actions={views}>
  <Failure error={cancelling.error ?? asking.error} />
  <Troubles {status} {ask} busy={asking.busy} />
  {#if oldest && !sending && !cancelling.busy}<Notice mood="good" title={t.mayClose}>
      {t.collectBy(dayOf(oldest.collect_by))}
    </Notice>{/if}
  {#if status.in_flight > 0}<ScheduleOffer />{/if}
  <Stats
    stats={[
      { label: t.labelled, value: number(status.labelled) },
      { label: t.onTheWay, value: number(status.on_the_way) },
      ...(status.queued > 0 ? [{ label: t.queued, value: number(status.queued) }] : []),
      {
        label: t.realCost,
        value: usd(status.spent_usd),
        note: status.agreed_usd > 0 ? t.estimated(usd(status.agreed_usd)) : undefined,
      },
    ]}
  />
  {#if status.batches.length > 0}<Batches batches={status.batches} />{/if}

  {#snippet footer()}
    {#if underWay}
      <Button kind="quiet" busy={cancelling.busy} onclick={() => (stopping = true)}>{t.stop}</Button>
      <Button icon={RefreshCw} busy={asking.busy} onclick={() => ask(call('claude/refresh', {}))}>{t.refresh}</Button>
    {/if}
    {#if status.labelled > 0}
      <Button kind={(onrest && !underWay) || status.overrun ? 'secondary' : 'primary'} href="#results">
        {t.seeResults}
      </Button>
    {/if}
    {#if onrest && !underWay}<Button kind="primary" onclick={onrest}>
        {status.batches.length > 0 ? t.seeRest : t.seeCost}
      </Button>{/if}
  {/snippet}
</Page>

{#if stopping}
  <Dialog title={t.stopTitle} onclose={() => (stopping = false)}>
    <p>{t.stopLead}</p>
    {#snippet actions()}
      <Button onclick={() => (stopping = false)}>{t.keepWaiting}</Button>
      <Button kind="primary" onclick={stop}>{t.stop}</Button>
    {/snippet}
  </Dialog>
{/if}
