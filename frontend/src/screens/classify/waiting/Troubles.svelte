<!-- @component Whatever keeps comments from being classified, each with its way forward. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import type { ClaudeStatus } from '../../../api/types.gen';
  import { usd } from '../../../i18n/format';
  import { t } from '../../../i18n/waiting';
  import { openComments } from '../../../shell/filter.svelte';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { awaitsHer } from './progress';

  interface Props {
    status: ClaudeStatus;
    busy: boolean;
    ask: (request: Promise<ClaudeStatus>) => unknown;
  }

  let { status, busy, ask }: Props = $props();

  const undecided = $derived(status.batches.filter(awaitsHer));
  const failure = $derived(status.failure);
</script>

{#if status.halt}
  <Notice mood="caution">
    {t.halts[status.halt]}
    {#snippet actions()}<Button {busy} onclick={() => ask(call('claude/continue', {}))}>{t.proceed}</Button>{/snippet}
  </Notice>
{:else if failure && !(failure.code === 'uncertain_batch' && undecided.length > 0)}
  <Notice mood="bad">
    {failure.message}
    {#snippet actions()}
      {#if failure.code === 'no_key' || failure.code === 'bad_key'}<Button href="#settings">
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

{#if status.failed > 0}<Notice>{t.failed(status.failed)}</Notice>{/if}

{#if status.needs_review > 0}
  <Notice>
    {t.unusable(status.needs_review)}
    {#snippet actions()}<Button onclick={() => openComments({ review: true })}>{t.seeUnusable}</Button>{/snippet}
  </Notice>
{/if}
