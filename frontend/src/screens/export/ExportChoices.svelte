<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import FileText from '@lucide/svelte/icons/file-text';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import Printer from '@lucide/svelte/icons/printer';
  import type { Snippet } from 'svelte';
  import { call } from '../../api/client';
  import { query } from '../../api/requests.svelte';
  import { Saving } from '../../api/saving.svelte';
  import type { Filter } from '../../api/types.gen';
  import { t } from '../../i18n/export';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Failure from '../../ui/Failure.svelte';
  import type { Icon } from '../../ui/icon';
  import SavedFile from '../../ui/SavedFile.svelte';
  import Select from '../../ui/Select.svelte';
  import { latestWeeks } from '../results/weeks';
  import { periodField, reportPeriods } from './periods';

  let { filter, onclose, ondigest }: { filter: Filter; onclose: () => unknown; ondigest: () => unknown } = $props();

  const saving = new Saving();
  let chosen = $state<'report' | 'xlsx' | 'csv'>();

  const months = query(() => call('export/months', filter));
  const offered = $derived(months.value ?? []);
  const choices = query(() => call('results/choices', {}));
  const weeks = $derived(choices.value ? latestWeeks(choices.value) : []);
  // The report starts at the week on show, or else at the last month of the period on show.
  const shownWeek = $derived(weeks.find(({ from, to }) => from === filter.from && to === filter.to));
  let period = $derived(shownWeek?.from ?? offered.find((each) => !filter.to || each <= filter.to) ?? offered[0] ?? '');

  function save(what: NonNullable<typeof chosen>) {
    if (saving.busy) return;
    chosen = what;
    if (what === 'report') void saving.save('export/report', { ...periodField(period), filter });
    else void saving.save('export/lines', { format: what, filter });
  }
</script>

{#snippet choice(Glyph: Icon, title: string, lead: string, controls: Snippet)}
  <li>
    <span class="glyph"><Glyph size={20} /></span>
    <div>
      <strong>{title}</strong>
      <p class="small soft">{lead}</p>
    </div>
    <div class="controls">{@render controls()}</div>
  </li>
{/snippet}

{#snippet report()}
  {#if period}
    <Select
      label={t.period}
      labelHidden
      value={period}
      options={reportPeriods(weeks, offered)}
      onchange={(picked) => (period = picked)}
    />
  {/if}
  <Button kind="primary" disabled={!period} busy={saving.busy && chosen === 'report'} onclick={() => save('report')}>
    {t.saveReport}
  </Button>
{/snippet}

{#snippet digest()}
  <Button onclick={ondigest}>{t.copyDigest}</Button>
{/snippet}

{#snippet workbook()}
  <Button busy={saving.busy && chosen === 'xlsx'} onclick={() => save('xlsx')}>{t.saveXlsx}</Button>
{/snippet}

{#snippet text()}
  <Button busy={saving.busy && chosen === 'csv'} onclick={() => save('csv')}>{t.saveCsv}</Button>
{/snippet}

<Dialog title={t.export} {onclose}>
  <p class="soft">{Object.values(filter).some(Boolean) ? t.filtered : t.everything}</p>
  <ul>
    {@render choice(Printer, t.report, months.value?.length === 0 ? t.noMonths : t.reportLead, report)}
    {@render choice(MessageCircle, t.digest, t.digestLead, digest)}
    {@render choice(FileSpreadsheet, t.xlsx, t.xlsxLead, workbook)}
    {@render choice(FileText, t.csv, t.csvLead, text)}
  </ul>
  <Failure error={months.error} retry={months.reload} />
  <SavedFile {saving} />
</Dialog>

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: auto 1fr 11rem;
    align-items: center;
    gap: 0.875rem;
    padding-block: 0.875rem;
    border-top: 1px solid var(--line);
  }
  li:last-child {
    padding-bottom: 0;
  }
  .glyph {
    display: flex;
    padding: 0.5rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
    color: var(--accent);
  }
  .controls {
    display: grid;
    gap: 0.5rem;
  }
</style>
