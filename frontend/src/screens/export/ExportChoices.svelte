<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import FileText from '@lucide/svelte/icons/file-text';
  import type { Snippet } from 'svelte';
  import { Saving } from '../../api/saving.svelte';
  import type { Filter } from '../../api/types.gen';
  import { t } from '../../i18n/export';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Icon } from '../../ui/icon';
  import SavedFile from '../../ui/SavedFile.svelte';

  let { filter, onclose }: { filter: Filter; onclose: () => unknown } = $props();

  const saving = new Saving();
  let chosen = $state<'report' | 'xlsx' | 'csv'>();

  function save(format: 'xlsx' | 'csv') {
    if (saving.busy) return;
    chosen = format;
    void saving.save('export/lines', { format, filter });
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

{#snippet workbook()}
  <Button busy={saving.busy && chosen === 'xlsx'} onclick={() => save('xlsx')}>{t.saveXlsx}</Button>
{/snippet}

{#snippet text()}
  <Button busy={saving.busy && chosen === 'csv'} onclick={() => save('csv')}>{t.saveCsv}</Button>
{/snippet}

<Dialog title={t.export} {onclose}>
  <p class="soft">{Object.values(filter).some(Boolean) ? t.filtered : t.everything}</p>
  <ul>
    {@render choice(FileSpreadsheet, t.xlsx, t.xlsxLead, workbook)}
    {@render choice(FileText, t.csv, t.csvLead, text)}
  </ul>
  <SavedFile {saving} />
</Dialog>

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: auto 1fr 10.25rem;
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
