<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import type { AlertKind, SaidAlert } from '../../api/types.gen';
  import { t } from '../../i18n/history';
  import Button from '../../ui/Button.svelte';
  import Entry from './Entry.svelte';

  let { record, ondismiss }: { record: SaidAlert; ondismiss: () => unknown } = $props();

  const sections: Record<AlertKind, string> = {
    repeats: 'repeats',
    file: 'import',
    decision: 'import',
    batch: 'classify',
    settings: 'settings',
  };
  const open = $derived(record.state === 'open');
</script>

<Entry icon={Bell} title={t.alertTitles[record.kind]} at={record.raised_at} status={t.alertStates[record.state]} mood={open ? 'caution' : 'plain'} summary={record.text}>
  {#snippet actions()}
    {#if record.state !== 'resolved'}
      <Button kind={open ? 'secondary' : 'quiet'} href="#{sections[record.kind]}">{t.review}</Button>
    {/if}
    {#if open}<Button kind="quiet" onclick={ondismiss}>{t.dismiss}</Button>{/if}
  {/snippet}
</Entry>
