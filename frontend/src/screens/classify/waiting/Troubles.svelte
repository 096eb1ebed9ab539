<!-- @component Whatever keeps comments from being classified, each with its way forward. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import type { ClaudeStatus } from '../../../api/types.gen';
  import { t as cost } from '../../../i18n/cost';
  import { usd } from '../../../i18n/format';
  import { t } from '../../../i18n/waiting';
  import { openComments } from '../../../shell/filter.svelte';
  import { goToPart } from '../../../shell/route';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';

  interface Props {
    status: ClaudeStatus;
    busy: boolean;
    ask: (request: Promise<ClaudeStatus>) => unknown;
  }

  let { status, busy, ask }: Props = $props();

  const undecided = $derived(status.batches.filter((batch) => batch.awaits_owner));
  const failure = $derived(status.failure);
  const uncancellable = $derived(status.batches.find(({ state, cancelled }) => state === 'uncertain' && cancelled));
  const openSettings = () => goToPart('settings', 'claude');
</script>

{#if status.sending === 'slowly'}
  <Notice mood="caution" title={t.slowTitle}>{t.slow}</Notice>
{:else if status.overrun}
  {const { texts, agreed_usd, estimate_usd } = $derived(status.overrun)}
  <Notice mood="caution" title={t.overrunTitle}>
    {t.overrun(texts, usd(estimate_usd), usd(agreed_usd))}
    {#snippet actions()}
      <Button kind="primary" {busy} onclick={() => ask(call('claude/accept', { shown_usd: estimate_usd }))}>
        {t.acceptPrice}
      </Button>
    {/snippet}
  </Notice>
{:else if status.halt === 'over_budget'}
  <Notice mood="caution">
    {t.halts.over_budget}
    {#snippet actions()}<Button onclick={openSettings}>{cost.changeBudget}</Button>{/snippet}
  </Notice>
{:else if status.halt === 'no_credit' || status.halt === 'spend_cap'}
  <Notice mood="caution">
    {t.halts[status.halt]}
    {#snippet actions()}<Button {busy} onclick={() => ask(call('claude/continue', {}))}>{t.proceed}</Button>{/snippet}
  </Notice>
{:else if failure && !(failure.code === 'uncertain_batch' && undecided.length > 0)}
  <Notice mood="bad">
    {failure.message}
    {#snippet actions()}
      {#if failure.code === 'no_key' || failure.code === 'bad_key'}<Button onclick={openSettings}>
          {t.openSettings}
        </Button>{/if}
    {/snippet}
  </Notice>
{/if}

{#each undecided as batch (batch.id)}
  <Notice mood="caution" title={(batch.state === 'lost' ? t.lost : t.doubtful)(batch.requests)}>
    {t.twice(usd(batch.ceiling_usd))}
    {#snippet actions()}
      <Button {busy} onclick={() => ask(call('claude/resend', { batch: batch.id }))}>{t.resend}</Button>
    {/snippet}
  </Notice>
{/each}

{#if uncancellable && status.sending === 'nothing'}
  <Notice mood="caution">{t.beyondRecall(usd(uncancellable.ceiling_usd))}</Notice>
{/if}

{#if status.why_failed}<Notice mood="caution">{status.why_failed.message}</Notice>{/if}

{#if status.needs_review > 0}
  <Notice>
    {t.unusable(status.needs_review)}
    {#snippet actions()}<Button onclick={() => openComments({ review: true })}>{t.seeUnusable}</Button>{/snippet}
  </Notice>
{/if}
