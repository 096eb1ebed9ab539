<!-- @component The frame of a screen: its title, its content, and a footer that keeps the main action in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/common';

  interface Props {
    title: string;
    eyebrow?: string;
    lead?: string;
    /** Lays the content out as a tight column of the window's height, for a screen that scrolls inside. */
    fill?: boolean;
    actions?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }

  let { title, eyebrow, lead, fill, actions, footer, children }: Props = $props();

  // A new screen starts at its title, for the keyboard and for screen readers.
  function arrive(heading: HTMLElement) {
    heading.closest('main')?.scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  }
</script>

<svelte:head><title>{eyebrow ?? title} · {t.name}</title></svelte:head>

<div class={['page stack', { fill }]}>
  <header>
    <div>
      {#if eyebrow}<p class="eyebrow">{eyebrow}</p>{/if}
      <h1 tabindex="-1" {@attach arrive}>{title}</h1>
      {#if lead}<p class="lead soft">{lead}</p>{/if}
    </div>
    {#if actions}<div class="actions cluster">{@render actions()}</div>{/if}
  </header>
  {@render children()}
</div>
{#if footer}
  <footer><div class="cluster">{@render footer()}</div></footer>
{/if}

<style>
  .page,
  footer > div {
    width: 100%;
    max-width: var(--page-width);
    margin-inline: auto;
    padding-inline: var(--gutter);
  }
  .page {
    flex: 1;
    gap: 1.25rem;
    padding-block: clamp(1.5rem, 4.5vh, 2.75rem) 2rem;
  }
  .fill {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    padding-bottom: 0.75rem;
  }
  .fill header {
    margin-bottom: 0.5rem;
  }
  /* What takes the focus scrolls clear of the footer. */
  .page :global(*) {
    scroll-margin-block: 1rem 5rem;
  }
  header {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 1.5rem;
    margin-bottom: 0.125rem;
    overflow-wrap: anywhere;
  }
  .actions {
    flex: none;
  }
  .eyebrow {
    margin-bottom: 0.25rem;
    color: var(--accent);
    font-size: var(--text-small);
    font-weight: 600;
  }
  .lead {
    max-width: 46rem;
    margin-top: 0.375rem;
  }
  footer {
    position: sticky;
    bottom: 0;
    z-index: 2;
    padding-block: 0.75rem;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  footer > div {
    flex-wrap: nowrap;
    justify-content: end;
  }
  footer :global(p) {
    flex: 1;
  }
</style>
