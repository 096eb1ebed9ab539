<!-- @component A strip of headline numbers. One with `open` is a button. -->
<script lang="ts" module>
  export interface Stat {
    label: string;
    value: string;
    note?: string;
    /** For a value whose colour has a meaning. */
    color?: string;
    open?: () => unknown;
  }
</script>

<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';

  let { stats }: { stats: Stat[] } = $props();
</script>

{#snippet face({ label, value, note, color, open }: Stat)}
  <span class="label soft small">
    {label}
    {#if open}<ChevronRight size={14} />{/if}
  </span>
  <span class="value display" style:color>{value}</span>
  {#if note}<span class="soft small">{note}</span>{/if}
{/snippet}

<ul>
  {#each stats as stat (stat.label)}
    <li>
      {#if stat.open}
        <button class="stat" type="button" onclick={stat.open}>{@render face(stat)}</button>
      {:else}
        <div class="stat">{@render face(stat)}</div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
    list-style: none;
  }
  li {
    flex: 1;
  }
  li + li {
    border-left: 1px solid var(--line);
  }
  .stat {
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    padding: 0.875rem clamp(0.75rem, 1.8vw, 1.5rem);
    border: 0;
    background: none;
    text-align: left;
  }
  button {
    outline-offset: -4px;
    cursor: pointer;
  }
  button:hover {
    background: var(--hover);
  }
  button .value {
    color: var(--accent);
  }
  .label {
    display: flex;
    align-items: center;
    gap: 0.125rem;
    font-weight: 550;
    white-space: nowrap;
  }
  .value {
    font-size: clamp(1.375rem, 2.1vw, 1.75rem);
    line-height: 1.3;
    white-space: nowrap;
  }
</style>
