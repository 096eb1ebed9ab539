<!-- @component One thing to say of the selected comment, with its key. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Key from './Key.svelte';

  interface Props {
    name: string;
    key?: string;
    chosen?: boolean;
    onclick: () => unknown;
    children?: Snippet;
  }

  let { name, key, chosen, onclick, children }: Props = $props();
</script>

<!-- A click leaves the focus where it was, so that Enter still confirms and does not press this again. -->
<button
  type="button"
  title={name}
  aria-pressed={chosen}
  aria-keyshortcuts={key}
  onmousedown={(event) => document.activeElement?.matches('[role=listbox], h1') && event.preventDefault()}
  {onclick}
>
  {@render children?.()}
  <span>{name}</span>
  {#if key}<Key name={key} silent />{/if}
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    min-width: 0;
    height: 1.875rem;
    padding: 0 0.3125rem 0 0.4375rem;
    border: 1px solid color-mix(in srgb, var(--line-strong) 45%, var(--line));
    border-radius: 0.5rem;
    background: var(--surface);
    font-size: var(--text-small);
    cursor: pointer;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
    font-weight: 600;
  }
  span {
    flex: 1;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
