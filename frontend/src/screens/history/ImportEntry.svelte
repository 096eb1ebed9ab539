<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import Webhook from '@lucide/svelte/icons/webhook';
  import type { Import, ImportState, Outcome } from '../../api/types.gen';
  import { t } from '../../i18n/history';
  import { t as webhook } from '../../i18n/webhook';
  import Button from '../../ui/Button.svelte';
  import type { Mood } from '../../ui/icon';
  import Absent from '../import/rows/Absent.svelte';
  import Outcomes from '../import/rows/Outcomes.svelte';
  import RowsDialog from '../import/rows/RowsDialog.svelte';
  import SumCheck from '../import/rows/SumCheck.svelte';
  import Entry from './Entry.svelte';

  let { record, onundo, onchange }: { record: Import; onundo?: () => unknown; onchange: () => unknown } = $props();

  const moods: Record<ImportState, Mood> = {
    paused: 'caution',
    done: 'good',
    failed: 'bad',
    replaced: 'plain',
    undone: 'plain',
  };

  const summary = $derived.by(() => {
    const changes = (['added', 'updated', 'removed', 'copies', 'rejected'] as const)
      .filter((kind) => record[kind] > 0)
      .map((kind) => t[kind](record[kind]));
    return `${t.rows(record.rows, record.file_rows)}: ${changes.join(', ') || t.noChange}`;
  });
  // Deliveries have no sheet whose rows could be listed.
  const hasRows = $derived(record.state !== 'undone' && record.rows > 0 && !record.delivered);

  let unfolded = $state(false);
  let opened = $state<{ outcome: Outcome; rows: number }>();
</script>

<Entry
  icon={record.delivered ? Webhook : FileSpreadsheet}
  title={record.delivered ? webhook.day : record.file}
  at={record.started_at}
  status={t.importStates[record.state]}
  mood={moods[record.state]}
  {summary}
>
  {#snippet actions()}
    {#if onundo}<Button icon={Undo2} onclick={onundo}>{t.undo}</Button>{/if}
    {#if record.state === 'paused'}<Button href="#import">{t.resume}</Button>{/if}
    {#if hasRows}
      <Button kind="quiet" onclick={() => (unfolded = !unfolded)}>{unfolded ? t.hideReceipt : t.receipt}</Button>
    {/if}
  {/snippet}
  {#if unfolded && hasRows}
    <Outcomes counts={record} onopen={(outcome, rows) => (opened = { outcome, rows })} />
    {#if record.state === 'done'}<SumCheck sum={record.sum_cents} stated={record.stated_cents} />{/if}
  {/if}
  <Absent {record} ondecided={onchange} />
  {#if opened}<RowsDialog id={record.id} {...opened} onclose={() => (opened = undefined)} />{/if}
</Entry>
