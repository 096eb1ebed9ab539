<!-- @component Says what undo would take back, and does it once she agrees. -->
<script lang="ts">
  import { call } from '../../api/client';
  import { Action, query } from '../../api/requests.svelte';
  import type { Undo } from '../../api/types.gen';
  import { t } from '../../i18n/history';
  import { appState } from '../../shell/app';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import { flow } from '../import/flow.svelte';

  let { onclose, onundone }: { onclose: () => unknown; onundone?: (undo: Undo) => unknown } = $props();

  const next = query(() => call('history/next-undo', {}));
  const undoing = new Action();

  async function confirm(undo: Undo) {
    await undoing.run(async () => {
      const undone = await call('history/undo', { import: undo.import });
      flow.clearProgress();
      onundone?.(undone);
      onclose();
      await appState.reload();
    });
    if (undoing.error) await next.reload();
  }
</script>

<Dialog title={t.undoTitle} {onclose}>
  <Failure error={undoing.error ?? next.error} />
  {#if next.value}
    {const { file, removed, reverted, returned, unfinished } = $derived(next.value)}
    <p>{t.undoLead(file)}</p>
    <ul>
      {#if removed}<li>{t.willRemove(removed)}</li>{/if}
      {#if reverted}<li>{t.willRevert(reverted)}</li>{/if}
      {#if returned}<li>{t.willReturn(returned)}</li>{/if}
      {#if unfinished}<li>{t.willUnblock}</li>{/if}
    </ul>
    <p class="soft small">{t.kept}</p>
  {:else if next.busy}
    <Loading />
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>{t.keep}</Button>
    <Button kind="primary" busy={undoing.busy} disabled={!next.value} onclick={() => next.value && confirm(next.value)}>
      {t.confirm}
    </Button>
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
  ul {
    padding-left: 1.25rem;
    font-weight: 500;
  }
</style>
