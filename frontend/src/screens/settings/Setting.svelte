<!-- @component One section of Settings: what it is for on the left, its controls on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, lead, children }: { title: string; lead?: string; children: Snippet } = $props();
</script>

<section aria-label={title}>
  <header>
    <h2>{title}</h2>
    {#if lead}<p class="soft small">{lead}</p>{/if}
  </header>
  <div class="stack">{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    gap: 2.5rem;
    padding-block: 1.5rem 0.5rem;
    border-top: 1px solid var(--line);
  }
  p {
    margin-top: 0.375rem;
  }
</style>
