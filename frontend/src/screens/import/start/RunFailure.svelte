<!-- @component Why a run stopped, and what it needs from her to go on. -->
<script lang="ts">
  import type { Failure as FailureReply } from '../../../api/types.gen';
  import { t as common } from '../../../i18n/common';
  import { t } from '../../../i18n/start';
  import { app } from '../../../shell/app';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import { flow } from '../flow.svelte';
  import Password from './Password.svelte';

  let { failure }: { failure: FailureReply } = $props();
  const { unfinished } = $derived(app());
</script>

{#if failure.code === 'password_needed'}
  <Password message={failure.message} onpassword={flow.unlock} onclose={flow.clearProgress} />
{:else if failure.code === 'file_missing' && unfinished}
  <Dialog title={t.fileAgainTitle} onclose={flow.clearProgress} onsubmit={flow.chooseAgain}>
    <p>{t.fileAgain(unfinished.file)}</p>
    <Failure error={flow.picking.error} />
    {#snippet actions()}
      <Button onclick={flow.clearProgress}>{common.cancel}</Button>
      <Button kind="primary" submit busy={flow.picking.busy}>{t.choose}</Button>
    {/snippet}
  </Dialog>
{:else}
  <Failure error={failure} />
{/if}
