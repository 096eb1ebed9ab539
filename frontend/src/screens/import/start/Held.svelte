<!-- @component Says that files of the watched folder wait for her, and lists them on request. -->
<script lang="ts">
  import FileClock from '@lucide/svelte/icons/file-clock';
  import { call } from '../../../api/client';
  import { poll, query } from '../../../api/requests.svelte';
  import type { WatchStatus } from '../../../api/types.gen';
  import { t as common } from '../../../i18n/common';
  import { t } from '../../../i18n/unattended';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import HeldFiles from '../../settings/unattended/HeldFiles.svelte';

  const watch = query(() => call('watch/status', {}));
  poll(watch.reload, 10_000);

  const files = $derived(watch.value?.files ?? []);
  let listed = $state(false);
  const close = () => (listed = false);

  function onchange(status: WatchStatus) {
    watch.set(status);
    if (status.files.length === 0) close();
  }
</script>

{#if files.length > 0}
  <Notice mood="caution" icon={FileClock}>
    {t.watch.waitingThere(files.length)}
    {#snippet actions()}<Button onclick={() => (listed = true)}>{t.watch.review}</Button>{/snippet}
  </Notice>
  {#if listed}
    <Dialog title={t.watch.waiting(files.length)} wide onclose={close}>
      <HeldFiles {files} {onchange} />
      {#snippet actions()}<Button onclick={close}>{common.close}</Button>{/snippet}
    </Dialog>
  {/if}
{/if}
