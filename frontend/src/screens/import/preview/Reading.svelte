<!-- @component How the file was read, with a control for each choice that Tanda made. -->
<script lang="ts">
  import type { Options, Preview } from '../../../api/types.gen';
  import { t } from '../../../i18n/preview';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import Field from '../../../ui/Field.svelte';
  import Select from '../../../ui/Select.svelte';
  import Source from './Source.svelte';

  let { preview, onchange }: { preview: Preview; onchange: (options: Options) => void } = $props();

  const encodings = {
    'utf-8': 'UTF-8',
    'windows-1252': 'Windows-1252',
    macintosh: 'Mac Roman',
    'utf-16le': 'UTF-16 LE',
    'utf-16be': 'UTF-16 BE',
  };
  const included = $derived(preview.sheets.filter((sheet) => sheet.taken).map((sheet) => sheet.name));
  const summary = $derived([
    preview.sheets.length > 1 && included.join(', '),
    preview.header_row > 0 ? t.headerAt(preview.header_row) : t.noHeader,
    preview.date_order && t.dateOrders[preview.date_order],
    preview.rows && t.rowsRead[preview.rows],
    preview.source,
  ]);

  /** A choice that nothing in the file depends on has no value, and is shown as such. */
  const orAutomatic = <Names,>(value: string, names: Names) => (value ? names : { '': t.automatic, ...names });

  // Other sheets or another header row have other headers, so the columns are guessed afresh.
  function toggle(name: string) {
    const sheets = preview.sheets.filter((sheet) => sheet.taken !== (sheet.name === name));
    onchange({ sheets: sheets.map((sheet) => sheet.name), header_row: undefined, edits: undefined });
  }

  function moveHeader(input: HTMLInputElement) {
    if (input.reportValidity()) onchange({ header_row: input.valueAsNumber || undefined, edits: undefined });
  }
</script>

<hr />
<Disclosure title={t.reading} hint={summary.filter(Boolean).join(' · ')}>
  {#if preview.sheets.length > 1}
    <fieldset class="cluster">
      <legend class="small">{t.sheets}</legend>
      {#each preview.sheets as sheet (sheet.name)}
        <label>
          <input
            type="checkbox"
            checked={sheet.taken}
            disabled={sheet.taken && included.length === 1}
            onchange={() => toggle(sheet.name)}
          />
          {sheet.name}
        </label>
      {/each}
    </fieldset>
  {/if}
  <div class="choices">
    <Field
      label={t.headerRow}
      type="number"
      min="1"
      placeholder={t.noHeader}
      value={preview.header_row || null}
      onchange={(event) => moveHeader(event.currentTarget)}
    />
    <Select
      label={t.dateOrder}
      value={preview.date_order}
      options={orAutomatic(preview.date_order, t.dateOrders)}
      onchange={(date_order) => onchange({ date_order })}
    />
    <Select
      label={t.decimalMark}
      value={preview.decimal_mark}
      options={orAutomatic(preview.decimal_mark, t.decimalMarks)}
      onchange={(decimal_mark) => onchange({ decimal_mark })}
    />
    <Select
      label={t.rowKind}
      value={preview.rows}
      options={orAutomatic(preview.rows, t.rowKinds)}
      onchange={(rows) => onchange({ rows })}
    />
    {#if preview.columns.some(({ field }) => field === 'total')}
      <Select
        label={t.amountKind}
        value={preview.amounts}
        options={orAutomatic(preview.amounts, t.amountKinds)}
        onchange={(amounts) => onchange({ amounts })}
      />
    {/if}
    {#if preview.encoding}
      <Select
        label={t.encoding}
        value={preview.encoding}
        options={{ [preview.encoding]: preview.encoding, ...encodings }}
        onchange={(encoding) => onchange({ encoding, edits: undefined })}
      />
    {/if}
    <Source {preview} {onchange} />
  </div>
</Disclosure>

<style>
  hr {
    border: 0;
    border-top: 1px solid var(--line);
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12.5rem, 1fr));
    gap: 1rem;
  }
  fieldset {
    column-gap: 1.25rem;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.25rem;
    font-weight: 550;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }
</style>
