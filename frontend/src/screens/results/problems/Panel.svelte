<!-- @component A card under a small heading, which leaves the large type to what is in it. Its kind sets the colours. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from '../../../ui/icon';

  interface Props {
    kind: 'urgent' | 'complaints' | 'praise';
    icon: Icon;
    title: string;
    lead?: string;
    children: Snippet;
  }

  let { kind, icon: Glyph, title, lead, children }: Props = $props();
</script>

<section class={kind} aria-label={title}>
  <header>
    <h2><Glyph size={16} />{title}</h2>
    {#if lead}<p class="soft small">{lead}</p>{/if}
  </header>
  {@render children()}
</section>

<style>
  section {
    --tone: var(--tone-negativo);
    padding: 0 1.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .praise {
    --accent: var(--good);
    --tone: var(--tone-positivo);
  }
  .urgent {
    --accent: var(--bad);
    --tone: var(--bad);
    --line: color-mix(in srgb, var(--bad) 24%, var(--bad-wash));
    background: var(--bad-wash);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.125rem 1rem;
    padding-block: 0.75rem;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 0.4375rem;
    color: var(--accent);
    font: 700 var(--text-small) / 1.5 var(--font-text);
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  section > :global(:not(header)) {
    padding-block: 1.125rem;
    border-top: 1px solid var(--line);
  }
  .urgent > header {
    padding-bottom: 0.375rem;
  }
  .urgent > header + :global(*) {
    padding-top: 0;
    border-top: 0;
  }
</style>
