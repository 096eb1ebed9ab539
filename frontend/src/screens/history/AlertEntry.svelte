<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import type { Import, SaidAlert } from '../../api/types.gen';
  import { t } from '../../i18n/history';
  import { clearFilter, openComments } from '../../shell/filter.svelte';
  import { go, goToPart } from '../../shell/route';
  import Button from '../../ui/Button.svelte';
  import Entry from './Entry.svelte';

  let { record, about, ondismiss }: { record: SaidAlert; about?: Import; ondismiss: () => unknown } = $props();

  const open = $derived(record.state === 'open');
  const openMood = $derived(record.kind === 'urgent' ? 'bad' : 'caution');
  // A finished import asks its question in its own entry, on this screen.
  const handledElsewhere = $derived(record.kind !== 'decision' || about?.state !== 'done');

  function review() {
    if (record.problem) {
      clearFilter(); // it could hide the comment
      openComments({ problem: record.problem });
    } else if (record.kind === 'repeats') go('repeats');
    else if (record.kind === 'batch') go('classify');
    else if (record.kind === 'settings') go('settings');
    else if (about?.state === 'paused') go('import');
    else goToPart('settings', record.sheet ? 'unattended' : 'folder');
  }
</script>

<Entry
  icon={Bell}
  title={record.sheet ? t.sheetAlert : t.alertTitles[record.kind]}
  at={record.raised_at}
  status={t.alertStates[record.state]}
  mood={open ? openMood : 'plain'}
  summary={record.text}
>
  {#snippet actions()}
    {#if record.state !== 'resolved' && handledElsewhere}
      <Button kind={open ? 'secondary' : 'quiet'} onclick={review}>{t.review}</Button>
    {/if}
    {#if open}<Button kind="quiet" onclick={ondismiss}>{t.dismiss}</Button>{/if}
  {/snippet}
</Entry>
