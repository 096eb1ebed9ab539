<script lang="ts">
  import type { ColumnChoice, Edit, Field, Kind } from '../../../api/types.gen';
  import { t } from '../../../i18n/preview';
  import { fieldName, nouns } from '../../../i18n/shop';
  import Redacted from '../../../ui/Redacted.svelte';
  import Select from '../../../ui/Select.svelte';

  let { columns, kind, onedit }: { columns: ColumnChoice[]; kind: Kind; onedit: (edit: Edit) => void } = $props();

  const foreignTo: Record<Kind, Field[]> = { orders: ['title', 'scraped'], reviews: ['quantity', 'total', 'status'] };

  /** The fields that this kind of file can have, and the one that the column has now. */
  function fieldsFor(current?: Field) {
    const fields = (Object.keys(nouns.fields) as Field[]).filter(
      (field) => field === current || !foreignTo[kind].includes(field),
    );
    return Object.fromEntries(fields.map((field) => [field, fieldName(field, kind)])) as Partial<Record<Field, string>>;
  }

  const narrowest = 148; // pixels, with the gap
  let width = $state(0);

  // Columns that need several rows are shared evenly among them.
  const perRow = $derived.by(() => {
    const fit = Math.max(Math.floor(width / narrowest), 1);
    return columns.length <= fit ? fit : Math.ceil(columns.length / Math.ceil(columns.length / fit));
  });
</script>

<ul bind:clientWidth={width} style:--per-row={perRow}>
  {#each columns as { header, sheet, field, examples } (header)}
    <li class={{ unused: !field }}>
      <strong title={header}>{header}</strong>
      <p class="soft small" title={examples.join('\n')}><Redacted text={examples[0] ?? '—'} /></p>
      <Select
        label={t.meaning(header)}
        labelHidden
        value={field ?? ''}
        options={{ '': t.unused, ...fieldsFor(field) }}
        onchange={(chosen) => onedit({ header, field: chosen || undefined })}
      />
      {#if sheet}<p class="sheet soft small" title={sheet}>{t.inSheet(sheet)}</p>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--per-row), minmax(0, 1fr));
    gap: 0.875rem 0.75rem;
    padding: 0;
    list-style: none;
  }
  strong,
  p {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  strong {
    font-size: 0.875rem;
  }
  p {
    margin-bottom: 0.375rem;
  }
  .sheet {
    margin: 0.25rem 0 0;
  }
  .unused strong {
    color: var(--ink-soft);
  }
</style>
