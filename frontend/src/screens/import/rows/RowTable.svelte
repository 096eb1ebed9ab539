<!-- @component Rows of a file as they are stored, with what changed and why any was set aside. -->
<script lang="ts" module>
  import type { Field, Outcome, RowReport, Values } from '../../../api/types.gen';

  /** A row of a file, or just the values of a stored one. */
  export type Row = Partial<RowReport> & { values: Values };
</script>

<script lang="ts">
  import { money, number, roughDay } from '../../../i18n/format';
  import { t } from '../../../i18n/rows';
  import { fieldName } from '../../../i18n/shop';
  import Badge from '../../../ui/Badge.svelte';
  import type { Mood } from '../../../ui/icon';
  import Redacted from '../../../ui/Redacted.svelte';
  import Table from '../../../ui/Table.svelte';

  let { label, rows }: { label: string; rows: Row[] } = $props();

  type Read = (values: Values) => string;

  const roomPerColumn = 98; // pixels
  const shortText = 24; // characters that are kept on one line

  const moods: Partial<Record<Outcome, Mood>> = { added: 'good', updated: 'caution', rejected: 'bad' };
  const columns: { field: Field; numeric?: boolean; under?: Field; read: Read }[] = [
    { field: 'id', read: (v) => v.order_id },
    { field: 'date', read: (v) => v.date && roughDay(v.date, v.date_precision) },
    { field: 'time', under: 'date', read: (v) => v.time.replace(/(?<=:\d\d):00$/, '') },
    { field: 'branch', read: (v) => v.branch ?? '' },
    { field: 'channel', under: 'branch', read: (v) => v.channel },
    { field: 'product', read: (v) => v.product },
    { field: 'quantity', numeric: true, read: (v) => (v.quantity === null ? '' : number(v.quantity)) },
    { field: 'total', numeric: true, read: (v) => (v.amount_cents === null ? '' : money(v.amount_cents)) },
    {
      field: 'rating',
      numeric: true,
      read: (v) => (v.rating === null ? '' : number(v.rating) + (v.review ? '\u00a0★' : '')),
    },
    { field: 'status', read: (v) => (v.cancelled ? t.cancelled : '') },
    { field: 'comment', read: (v) => v.comment },
  ];

  const filled = $derived(
    columns.filter(({ read }) => rows.some((row) => read(row.values) || (row.before && read(row.before)))),
  );
  const kind = $derived(rows.some((row) => row.values.review) ? 'reviews' : 'orders');
  const ofFile = $derived(rows.some((row) => row.outcome));

  // Without room for every column, a comment goes under its row.
  let width = $state(Infinity);
  const cramped = $derived(width < (filled.length + (ofFile ? 2 : 0)) * roomPerColumn);
  // With even less, the time goes under its date, and the channel under its branch.
  const tight = $derived(width < (filled.length - 1 + (ofFile ? 2 : 0)) * roomPerColumn);
  const stacked = $derived(filled.filter(({ under }) => tight && filled.some(({ field }) => field === under)));
  const across = $derived(
    filled.filter((column) => !stacked.includes(column) && (!cramped || column.field !== 'comment')),
  );
  const severalSheets = $derived(rows.some((row) => row.sheet !== rows[0]?.sheet));

  function note({ reason, cell, before, values }: Row): string {
    if (reason === 'differing_copy' && values.review) return t.differingReview;
    if (reason) return t.reasons[reason](cell ?? '');
    return before && before.customer !== values.customer ? t.otherCustomer : '';
  }
</script>

{#snippet cell(row: Row, read: Read)}
  {const now = $derived(read(row.values))}
  {const before = $derived(row.before ? read(row.before) : now)}
  {#if before === now}
    <Redacted text={now} />
  {:else}
    <del class="soft"><span class="unseen">{t.before}</span> {before || t.empty}</del>
    <ins><span class="unseen">{t.after}</span> <Redacted text={now || t.empty} /></ins>
  {/if}
{/snippet}

<div bind:clientWidth={width}>
  <Table {label}>
    {#snippet head()}
      {#if ofFile}
        <th class="number">{t.row}</th>
        <th>{t.outcome}</th>
      {/if}
      {#each across as { field, numeric } (field)}<th class={{ number: numeric }}>{fieldName(field, kind)}</th>{/each}
    {/snippet}
    {#each rows as row (row)}
      <tr>
        {#if row.outcome}
          <td class="number soft">{severalSheets ? `${row.sheet} · ${row.row}` : row.row}</td>
          <td><Badge mood={moods[row.outcome]}>{t.outcomes[row.outcome]}</Badge></td>
        {/if}
        {#each across as { field, numeric, read } (field)}
          <td class={[field, { number: numeric, short: !cramped && read(row.values).length <= shortText }]}>
            {@render cell(row, read)}
            {#each stacked.filter(({ under }) => under === field) as below (below.field)}
              <div class="soft">
                <span class="unseen">{fieldName(below.field, kind)}</span>
                {@render cell(row, below.read)}
              </div>
            {/each}
          </td>
        {/each}
      </tr>
      {#if cramped && (row.values.comment || row.before?.comment)}
        <tr class="note">
          {#if ofFile}<td colspan="2"></td>{/if}
          <td class="comment" colspan={across.length}>{@render cell(row, (v) => v.comment)}</td>
        </tr>
      {/if}
      {#if note(row)}
        <tr class="note">
          <td></td>
          <td class={row.outcome} colspan={across.length + 1}>{note(row)}</td>
        </tr>
      {/if}
    {/each}
  </Table>
</div>

<style>
  div {
    min-width: 0;
  }
  td {
    font-size: var(--text-small);
    vertical-align: baseline;
  }
  .short,
  .id,
  .date,
  .time {
    white-space: nowrap;
  }
  .comment {
    min-width: 9rem;
    overflow-wrap: anywhere;
  }
  del,
  ins {
    display: block;
  }
  ins {
    font-weight: 600;
    text-decoration: none;
  }
  tr.note:not(:first-child) {
    border-top: 0;
  }
  tr.note td {
    padding-top: 0;
    color: var(--ink-soft);
  }
  tr.note .rejected {
    color: var(--bad);
  }
</style>
