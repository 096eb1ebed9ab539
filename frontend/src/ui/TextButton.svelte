<!-- @component A minor action that sits in a line of text. With `href` it is a link. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { href, onclick, children }: { href?: string; onclick?: () => unknown; children: Snippet } = $props();
</script>

{#if href}
  <a {href}>{@render children()}</a>
{:else}
  <button type="button" {onclick}>{@render children()}</button>
{/if}

<style>
  a,
  button {
    width: fit-content;
    padding: 0;
    border: 0;
    border-radius: 0.25rem;
    background: none;
    color: var(--accent);
    font-weight: 550;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
  }
  :hover {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
</style>
