<!-- @component How the file was read, with a control for each choice that Tanda made. -->
<script lang="ts">
  import type { Options, Preview } from '../../../api/types.gen';
  import { t } from '../../../i18n/preview';
  import { t as filterWords } from '../../../i18n/row-filters';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import Field from '../../../ui/Field.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextButton from '../../../ui/TextButton.svelte';
  import Source from './Source.svelte';

  interface Props {
    preview: Preview;
    /** What she has chosen so far. */
    options: Options;
    onchange: (options: Options) => void;
    onrows: () => void;
  }

  let { preview, options, onchange, onrows }: Props = $props();

  let part: HTMLElement;

  /** Unfolds the choices, and takes her to the first, which is that of the sheets. */
  export function reveal() {
    part.querySelector('details')?.setAttribute('open', '');
    part.querySelector<HTMLElement>('input:enabled')?.focus();
  }

  const encodings = {
    'utf-8': 'UTF-8',
    'windows-1252': 'Windows-1252',
    macintosh: 'Mac Roman',
    'utf-16le': 'UTF-16 LE',
    'utf-16be': 'UTF-16 BE',
  };
  const ofOrders = $derived(preview.kind !== 'reviews');
  const undated = $derived(options.fill_dates === undefined ? '' : options.fill_dates ? 'fill' : 'leave');
  const included = $derived(preview.sheets.filter((sheet) => sheet.taken).map((sheet) => sheet.name));
  const uses = (wanted: string) => preview.columns.some(({ field }) => field === wanted);
  const summary = $derived([
    preview.sheets.length > 1 && included.join(', '),
    preview.header_row > 0 ? t.headerAt(preview.header_row) : t.noHeader,
    preview.date_order && t.dateOrders[preview.date_order],
    ofOrders && preview.rows && t.rowsRead[preview.rows],
    preview.source,
  ]);

  /** A choice that nothing in the file depends on has no value, and is shown as such. */
  const orAutomatic = <Names,>(value: string, names: Names) => (value ? names : { '': t.automatic, ...names });

  // Other sheets, or another header row or encoding, have other headers, so the columns are guessed afresh.
  const guessAgain: Options = { columns: undefined, edits: undefined };

  function toggle(name: string) {
    const sheets = preview.sheets.filter((sheet) => sheet.taken !== (sheet.name === name));
    onchange({ sheets: sheets.map((sheet) => sheet.name), header_row: undefined, ...guessAgain });
  }

  function moveHeader(input: HTMLInputElement) {
    if (input.reportValidity()) onchange({ header_row: input.valueAsNumber || undefined, ...guessAgain });
  }
</script>

<div class="reading" bind:this={part}>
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
      <Select label={t.kind} value={preview.kind} options={t.kinds} onchange={(kind) => onchange({ kind })} />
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
      {#if options.year}
        <Field
          label={t.year}
          type="number"
          min="1990"
          value={options.year}
          onchange={({ currentTarget: input }) =>
            input.reportValidity() && onchange({ year: input.valueAsNumber || undefined })}
        />
      {/if}
      {#if uses('date')}
        <Select
          label={t.undated}
          value={undated}
          options={t.undatedChoices}
          onchange={(choice) => onchange({ fill_dates: choice ? choice === 'fill' : undefined })}
        />
      {/if}
      {#if ofOrders}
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
      {/if}
      {#if uses('total')}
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
          onchange={(encoding) => onchange({ encoding, ...guessAgain })}
        />
      {/if}
      <Source {preview} {onchange} />
    </div>
    {#if preview.filters.length > 0}<p class="small">
        <TextButton onclick={onrows}>{filterWords.open}</TextButton>
      </p>{/if}
  </Disclosure>
</div>

<style>
  .reading {
    padding-top: 1rem;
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
