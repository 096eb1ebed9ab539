<!-- @component A table whose rows are a name, a bar and two numbers. -->
<script lang="ts" generics="Row extends { name: string }">
  import type { Snippet } from 'svelte';
  import Shortlist from './Shortlist.svelte';

  interface Props {
    rows: Row[];
    few?: number;
    /** Of the names, and then of each number. */
    headings: [string, ...string[]];
    bar: Snippet<[Row]>;
    /** The cells of a row's numbers. */
    numbers: Snippet<[Row]>;
  }

  let { rows, few = 6, headings, bar, numbers }: Props = $props();
</script>

<Shortlist items={rows} {few}>
  {#snippet children(shown)}
    <table>
      <thead>
        <tr class="soft">
          {#each headings as heading, index (index)}<th colspan={index ? 1 : 2}>{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each shown as row, index (index)}
          <tr>
            <th scope="row" title={row.name}>{row.name}</th>
            <td class="bar">{@render bar(row)}</td>
            {@render numbers(row)}
          </tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</Shortlist>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875rem;
    text-align: right;
    white-space: nowrap;
  }
  th {
    font-weight: 550;
  }
  thead th {
    padding: 0 0 0.25rem 0.75rem;
    font-size: 0.75rem;
  }
  th:first-child {
    padding-left: 0;
    text-align: left;
  }
  tbody th {
    max-width: 11rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  tbody :global(td) {
    padding: 0.3125rem 0 0.3125rem 0.75rem;
    font-variant-numeric: tabular-nums;
  }
  .bar {
    width: 100%;
  }
</style>
