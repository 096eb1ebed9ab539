<!-- @component The watched folder's files that wait for her, each with its reason, to open or to decline. -->
<script lang="ts">
  import FileClock from '@lucide/svelte/icons/file-clock';
  import { call } from '../../../api/client';
  import { Action } from '../../../api/requests.svelte';
  import type { WatchedFile, WatchStatus } from '../../../api/types.gen';
  import { t } from '../../../i18n/unattended';
  import Button from '../../../ui/Button.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { flow } from '../../import/flow.svelte';

  let { files, onchange }: { files: WatchedFile[]; onchange: (status: WatchStatus) => void } = $props();

  const deciding = new Action();
  const open = (id: string) => deciding.run(() => call('watch/open', { id }).then(flow.review));
  const decline = (id: string) => deciding.run(() => call('watch/decline', { id }).then(onchange));
</script>

{#each files as { id, name, why } (id)}
  <Notice mood="caution" icon={FileClock}>
    {why.message}
    {#snippet actions()}
      <Button onclick={() => open(id)}>{t.watch.open}<span class="unseen">{name}</span></Button>
      <Button kind="quiet" onclick={() => decline(id)}>{t.watch.decline}<span class="unseen">{name}</span></Button>
    {/snippet}
  </Notice>
{/each}
<Failure error={deciding.error} />
