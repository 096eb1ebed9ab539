<!-- @component A table that scrolls sideways when it must. Cells of class `number` align right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, head, children }: { label: string; head: Snippet; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<div role="group" aria-label={label} tabindex="0">
  <table>
    <thead><tr>{@render head()}</tr></thead>
    <tbody>{@render children()}</tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    margin-inline: -0.625rem;
    padding-inline: 0.625rem;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875rem;
  }
  table :global {
    th,
    td {
      padding: 0.5rem 0.625rem;
      text-align: left;
    }
    tr > :first-child {
      padding-left: 0;
    }
    tr > :last-child {
      padding-right: 0;
    }
    thead th {
      padding-top: 0;
      color: var(--ink-soft);
      font-size: 0.75rem;
      font-weight: 600;
      vertical-align: bottom;
      white-space: nowrap;
    }
    tbody th {
      font-weight: 550;
    }
    tbody tr {
      border-top: 1px solid var(--line);
    }
    .number {
      font-variant-numeric: tabular-nums;
      text-align: right;
      white-space: nowrap;
    }
  }
</style>
