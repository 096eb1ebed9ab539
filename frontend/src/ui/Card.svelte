<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    lead?: string;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, lead, actions, children }: Props = $props();
</script>

<section class="stack" aria-label={title}>
  {#if title}
    <header>
      <div>
        <h2>{title}</h2>
        {#if lead}<p class="soft small">{lead}</p>{/if}
      </div>
      {@render actions?.()}
    </header>
  {/if}
  {@render children()}
</section>

<style>
  section {
    padding: 1.25rem 1.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  header {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 1rem;
  }
  p {
    margin-top: 0.25rem;
  }
</style>
