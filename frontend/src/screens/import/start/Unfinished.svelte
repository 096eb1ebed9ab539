<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { Import } from '../../../api/types.gen';
  import { t } from '../../../i18n/start';
  import Button from '../../../ui/Button.svelte';
  import Card from '../../../ui/Card.svelte';
  import Meter from '../../../ui/Meter.svelte';
  import Tray from '../../../ui/Tray.svelte';
  import { flow } from '../flow.svelte';

  let { record }: { record: Import } = $props();
</script>

<Card>
  <div class="unfinished">
    <Tray filled={record.rows / record.file_rows} width={128} />
    <div class="stack">
      <h2>{t.unfinished(record.file, record.rows, record.file_rows)} <span class="soft">{t.unfinishedLead}</span></h2>
      <Meter whole={record.file_rows} parts={[{ size: record.rows, color: 'var(--crust)' }]} />
    </div>
    <Button kind="primary" main icon={Play} busy={flow.running.busy} onclick={flow.resume}>{t.resume}</Button>
  </div>
</Card>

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
