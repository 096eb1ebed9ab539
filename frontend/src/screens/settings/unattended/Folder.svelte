<!-- @component Names the watched folder. A browser cannot learn a path from a dialog, so there she types it. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { call } from '../../../api/client';
  import { Action } from '../../../api/requests.svelte';
  import type { WatchStatus } from '../../../api/types.gen';
  import { t } from '../../../i18n/unattended';
  import { app } from '../../../shell/app';
  import Button from '../../../ui/Button.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Field from '../../../ui/Field.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import SaveForm from '../SaveForm.svelte';

  let { status, onchange }: { status: WatchStatus; onchange: (status: WatchStatus) => void } = $props();

  const { folder, missing } = $derived(status);
  let typed = $derived(folder); // not of the whole status, or each poll would wipe what she is typing

  const changing = new Action();
  const change = (route: 'watch/choose' | 'watch/off') => changing.run(() => call(route, {}).then(onchange));

  function save() {
    const path = typed.trim().replace(/^"(.*)"$/, '$1'); // Windows copies a path in quotes
    return (path ? call('watch/set', { folder: path }) : call('watch/off', {})).then(onchange);
  }
</script>

{#if app().window}
  {#if folder && !missing}<Notice icon={FolderOpen}>{folder}</Notice>{/if}
  <div class="cluster">
    <Button busy={changing.busy} onclick={() => change('watch/choose')}>
      {folder ? t.watch.change : t.watch.choose}
    </Button>
    {#if folder}<Button kind="quiet" onclick={() => change('watch/off')}>{t.watch.stop}</Button>{/if}
  </div>
  <Failure error={changing.error} />
{:else}
  <SaveForm {save}><Field label={t.watch.label} hint={t.watch.hint} spellcheck="false" bind:value={typed} /></SaveForm>
{/if}
{#if missing}<Notice mood="caution">{missing.message}</Notice>{/if}
