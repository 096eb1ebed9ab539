<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import { call } from '../../../api/client';
  import { Action } from '../../../api/requests.svelte';
  import type { Import } from '../../../api/types.gen';
  import { number } from '../../../i18n/format';
  import { t } from '../../../i18n/importing';
  import Button from '../../../ui/Button.svelte';
  import Card from '../../../ui/Card.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Loading from '../../../ui/Loading.svelte';
  import Meter from '../../../ui/Meter.svelte';
  import Page from '../../../ui/Page.svelte';
  import Rack from './Rack.svelte';

  let { record }: { record: Import | null } = $props();

  const title = $derived(record ? t.saving[record.kind] : t.reading);
  const pausing = new Action();

  // The pace is that of the rows stored while this screen watched, so a resumed import is not flattered.
  let first: { rows: number; at: number } | undefined;
  const secondsLeft = $derived.by(() => {
    if (!record || record.rows === 0) return 0;
    first ??= { rows: record.rows, at: performance.now() };
    const stored = record.rows - first.rows;
    return stored && (((performance.now() - first.at) / 1000) * (record.file_rows - record.rows)) / stored;
  });
</script>

<Page {title} eyebrow={record?.file} lead={t.lead}>
  <Failure error={pausing.error} />
  <Card>
    {#if record}
      {const trays = $derived(Math.ceil(record.file_rows / record.chunk_rows))}
      <Rack {trays} filled={record.rows / record.file_rows} />
      <p>
        <span class="rows display">{number(record.rows)}</span> <span class="soft">{t.ofRows(record.file_rows)}</span>
      </p>
      <div role="progressbar" aria-label={title} aria-valuenow={record.rows} aria-valuemax={record.file_rows}>
        <Meter whole={record.file_rows} parts={[{ size: record.rows, color: 'var(--crust)' }]} />
      </div>
      <p class="pace soft small">
        <span>{t.tray(Math.min(record.chunks + 1, trays), trays)}</span>
        {#if secondsLeft > 0}<span>{t.timeLeft(secondsLeft)}</span>{/if}
      </p>
    {:else}
      <Loading label={t.preparing} />
    {/if}
  </Card>
  {#snippet footer()}
    <Button icon={Pause} busy={pausing.busy} onclick={() => pausing.run(() => call('import/pause', {}))}>
      {t.pause}
    </Button>
  {/snippet}
</Page>

<style>
  .rows {
    font-size: 2.5rem;
  }
  .pace {
    display: flex;
    justify-content: space-between;
    margin-top: -0.375rem;
    font-variant-numeric: tabular-nums;
  }
</style>
