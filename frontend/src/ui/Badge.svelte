<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Mood } from './icon';

  let { mood = 'plain', children }: { mood?: Mood; children: Snippet } = $props();
</script>

<span class={mood}>{@render children()}</span>

<style>
  span {
    display: inline-block;
    padding: 0.125rem 0.5625rem;
    border-radius: 1rem;
    background: var(--sunken);
    color: var(--ink-soft);
    font-size: 0.75rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .good {
    background: var(--good-wash);
    color: var(--good);
  }
  .caution {
    background: var(--caution-wash);
    color: var(--caution);
  }
  .bad {
    background: var(--bad-wash);
    color: var(--bad);
  }
</style>
