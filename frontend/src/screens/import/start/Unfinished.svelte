<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { Import } from '../../../api/types.gen';
  import { t as history } from '../../../i18n/history';
  import { t } from '../../../i18n/start';
  import Button from '../../../ui/Button.svelte';
  import Card from '../../../ui/Card.svelte';
  import Meter from '../../../ui/Meter.svelte';
  import Tray from '../../../ui/Tray.svelte';
  import UndoDialog from '../../history/UndoDialog.svelte';
  import { flow } from '../flow.svelte';

  let { record }: { record: Import } = $props();
  let discarding = $state(false);
</script>

<Card>
  <div class="unfinished">
    <Tray filled={record.rows / record.file_rows} width={128} />
    <div class="stack">
      <h2>{t.unfinished(record.file, record.rows, record.file_rows)} <span class="soft">{t.unfinishedLead}</span></h2>
      <Meter whole={record.file_rows} parts={[{ size: record.rows, color: 'var(--crust)' }]} />
    </div>
    <div class="cluster">
      <Button kind="primary" main icon={Play} busy={flow.running.busy} onclick={flow.resume}>{t.resume}</Button>
      <Button kind="quiet" disabled={flow.running.busy} onclick={() => (discarding = true)}>{history.discard}</Button>
    </div>
  </div>
</Card>

{#if discarding}<UndoDialog onclose={() => (discarding = false)} />{/if}

<style>
  .unfinished {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 1.75rem;
    overflow-wrap: anywhere;
  }
  span {
    font: var(--text-body) var(--font-text);
    letter-spacing: 0;
  }
</style>
