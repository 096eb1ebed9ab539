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
  import { isUnderWay, onTheWay } from './progress';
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
  let stopping = $state(false);

  const underWay = $derived(isUnderWay(status));
  const oldest = $derived(status.batches.findLast(({ state }) => state === 'running' || state === 'uncertain'));
  const ended = $derived(status.batches.filter(({ state }) => state === 'collected'));
  const estimated = $derived(ended.reduce((sum, batch) => sum + batch.estimate_usd, 0));
  const heading = $derived(
    oldest ? { title: t.title, lead: t.lead } : { title: underWay ? t.titleStuck : t.titleDone },
  );

  function stop() {
    stopping = false;
    void ask(call('claude/cancel', {}));
  }
</script>

<Page {...heading} actions={views}>
  <Failure error={asking.error} />
  <Troubles {status} {ask} busy={asking.busy} />
  {#if oldest}<Notice mood="good" title={t.mayClose}>{t.collectBy(dayOf(oldest.collect_by))}</Notice>{/if}
  {#if status.batches.length > 0 && underWay}<ScheduleOffer />{/if}
  <Stats
    stats={[
      { label: t.labelled, value: number(status.labelled) },
      { label: t.onTheWay, value: number(onTheWay(status)) },
      ...(status.queued > 0 ? [{ label: t.queued, value: number(status.queued) }] : []),
      {
        label: t.realCost,
        value: usd(status.spent_usd),
        note: ended.length > 0 ? t.estimated(usd(estimated)) : undefined,
      },
    ]}
  />
  {#if status.batches.length > 0}<Batches batches={status.batches} />{/if}

  {#snippet footer()}
    {#if underWay}
      <Button kind="quiet" onclick={() => (stopping = true)}>{t.stop}</Button>
      <Button icon={RefreshCw} busy={asking.busy} onclick={() => ask(call('claude/refresh', {}))}>{t.refresh}</Button>
    {/if}
    {#if status.labelled > 0}
      <Button kind={onrest && !underWay ? 'secondary' : 'primary'} href="#results">{t.seeResults}</Button>
    {/if}
    {#if onrest && !underWay}<Button kind="primary" onclick={onrest}>{t.seeRest}</Button>{/if}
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
