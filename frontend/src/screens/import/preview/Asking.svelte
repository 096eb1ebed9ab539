<!-- @component A question that stands before the import, with a button for each answer. -->
<script lang="ts" module>
  export interface Choice {
    label: string;
    note?: string;
    choose: () => void;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** What she must know before the question makes sense. */
    facts?: string;
    lead?: string;
    /** Says how many more questions follow. */
    aside?: string;
    choices: Choice[];
    /** An answer is being tried, so a second press is ignored. */
    busy: boolean;
    children?: Snippet;
  }

  let { title, facts, lead, aside, choices, busy, children }: Props = $props();

  // The answer to the question before took the focus with it. It goes to no button, so that Enter answers nothing.
  function catchFocus(section: HTMLElement) {
    if (document.activeElement === document.body) section.focus({ preventScroll: true });
  }
</script>

<section aria-label={title} tabindex="-1" {@attach catchFocus}>
  {#if facts}<p>{facts}</p>{/if}
  <header>
    <h2>{title}</h2>
    {#if aside}<p class="soft small">{aside}</p>{/if}
  </header>
  {#if lead}<p class="soft">{lead}</p>{/if}
  {#if choices.length > 0}
    <div>
      {#each choices as { label, note, choose }, index (index)}
        <button type="button" aria-disabled={busy} onclick={() => busy || choose()}>
          <strong>{label}</strong>
          {#if note}<span class="soft small">{note}</span>{/if}
        </button>
      {/each}
    </div>
  {/if}
  {@render children?.()}
</section>

<style>
  section {
    display: grid;
    gap: 0.375rem;
    padding: 1.25rem 1.5rem 1.5rem;
    border-radius: var(--radius-large);
    background: var(--accent-wash);
    overflow-wrap: anywhere;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1rem;
  }
  header p {
    flex: none;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    gap: 0.75rem;
    margin-top: 0.625rem;
  }
  button {
    display: flex;
    flex-direction: column;
    padding: 0.875rem 1.125rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: left;
    cursor: pointer;
  }
  button:only-child {
    justify-self: start;
    min-width: 16rem;
  }
  button:hover {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  [aria-disabled='true'] {
    cursor: progress;
  }
</style>
