<!-- @component A column for each weekday and a row for each hour. It is one stop for Tab, and the arrows move within it. -->
<script lang="ts">
  import type { When } from '../../../api/types.gen';
  import { slotName, t } from '../../../i18n/when';
  import type { Measure } from './measures';

  let { when, measure }: { when: When; measure: Measure } = $props();

  const rows = $derived([when.week, ...when.hours.map(({ days, all }) => [...days, all])]);
  const strongest = $derived(Math.max(...when.hours.flatMap(({ days }) => days.map(measure.size))) || 1);

  let table: HTMLTableElement;
  let visited = $state({ row: 0, column: 0 });
  const stop = $derived(rows[visited.row]?.[visited.column] ?? when.week[0]);

  const steps: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  function move(event: KeyboardEvent) {
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    table.tBodies[0]?.rows[visited.row + step[0]]?.querySelectorAll('button')[visited.column + step[1]]?.focus();
  }
</script>

<table role="grid" aria-label={measure.name} style:--colour="var({measure.token})" bind:this={table}>
  <thead>
    <tr class="soft">
      <th><span class="unseen">{t.hour}</span></th>
      {#each [...t.weekdays, t.allWeek] as name (name)}<th>{name}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as cells, row (row)}
      <tr>
        <th scope="row" class="soft">{when.hours[row - 1]?.hour ?? t.allDay}</th>
        {#each cells as cell, column (column)}
          {const total = $derived(row === 0 || column === t.weekdays.length)}
          {const open = $derived(measure.opener(cell))}
          <td>
            <button
              type="button"
              class={{ total }}
              style:--strength={total ? 0 : measure.size(cell) / strongest}
              tabindex={cell === stop ? 0 : -1}
              aria-label="{slotName(cell.filter)}: {measure.text(cell) || 0}"
              aria-disabled={!open}
              onclick={open}
              onfocus={() => (visited = { row, column })}
              onkeydown={move}
            >
              {measure.text(cell)}
            </button>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 2px;
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    table-layout: fixed;
  }
  th {
    padding: 0;
    font-weight: 550;
  }
  tbody th {
    padding-right: 0.5rem;
    text-align: right;
  }
  td {
    padding: 0;
  }
  /* The colour stops short of its full strength, so that one ink reads on every cell. */
  button {
    display: block;
    width: 100%;
    min-height: 1.5rem;
    padding: 0 0.125rem;
    border: 0;
    border-radius: 0.25rem;
    --share: calc(var(--strength) * var(--strength));
    background: light-dark(
      color-mix(in srgb, var(--colour) calc(var(--share) * 80%), var(--page)),
      color-mix(in srgb, var(--colour) calc(var(--share) * 52%), var(--page))
    );
    outline-offset: -1px;
  }
  .total {
    background: none;
    font-weight: 600;
  }
  [aria-disabled='false']:hover {
    box-shadow: inset 0 0 0 1px var(--ink);
    cursor: pointer;
  }
</style>
