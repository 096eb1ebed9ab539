<!-- @component A modal dialog, open for as long as it is mounted. With `onsubmit`, Enter confirms it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/common';
  import { rememberFocus } from './focus';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => unknown;
    onsubmit?: () => unknown;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, wide, onclose, onsubmit, actions, children }: Props = $props();

  function open(dialog: HTMLDialogElement) {
    const returnFocus = rememberFocus();
    dialog.showModal();
    return returnFocus;
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onsubmit?.();
  }
</script>

<dialog class={{ wide }} aria-label={title} {onclose} {@attach open}>
  <svelte:element this={onsubmit ? 'form' : 'div'} class="stack" onsubmit={onsubmit && submit}>
    <h2>{title}</h2>
    {@render children()}
    {#if actions}<div class="actions cluster">{@render actions()}</div>{/if}
  </svelte:element>
  <button type="button" aria-label={t.close} onclick={onclose}><X size={18} /></button>
</dialog>

<style>
  dialog {
    width: 32rem;
    max-width: calc(100vw - 4rem);
    max-height: calc(100vh - 4rem);
    margin: auto;
    padding: 1.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: 0 24px 64px -16px #0007;
    color: inherit;
  }
  dialog::backdrop {
    background: #1b120a8c;
  }
  .wide {
    width: 66rem;
  }
  h2 {
    padding-right: 2rem;
    font-size: 1.4rem;
  }
  .actions {
    justify-content: end;
    margin-top: 0.5rem;
  }
  button {
    position: absolute;
    top: 1.5rem;
    right: 1.25rem;
    display: flex;
    padding: 0.5rem;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: var(--ink-soft);
    cursor: pointer;
  }
  button:hover {
    background: var(--hover);
  }
</style>
