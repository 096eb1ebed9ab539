<!-- @component Details that stay folded until they are wanted. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    hint?: string;
    startOpen?: boolean;
    children: Snippet;
  }

  let { title, hint, startOpen = false, children }: Props = $props();
  let open = $derived(startOpen);
</script>

<details bind:open>
  <summary>
    <span class="chevron"><ChevronRight size={16} /></span>
    <strong>{title}</strong>
    {#if hint}<span class="hint soft small">{hint}</span>{/if}
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  summary {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
    border-radius: 0.25rem;
    font-size: 0.875rem;
    white-space: nowrap;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .hint {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .chevron {
    display: flex;
    align-self: center;
    color: var(--ink-soft);
    transition: rotate 0.15s;
  }
  [open] .chevron {
    rotate: 90deg;
  }
  div {
    padding-top: 0.875rem;
  }
</style>
