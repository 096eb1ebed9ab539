<!-- @component A button, or with `href` a link that looks like one. A screen has one `primary`. -->
<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';

  interface Props {
    kind?: 'primary' | 'secondary' | 'quiet';
    icon?: Icon;
    href?: string;
    submit?: boolean;
    busy?: boolean;
    disabled?: boolean;
    /** Takes the focus once it is enabled, so that Enter does the screen's main action. */
    main?: boolean;
    onclick?: () => unknown;
    children: Snippet;
  }

  let { kind = 'secondary', icon: Glyph, href, submit, busy, disabled, main, onclick, children }: Props = $props();

  // A busy button ignores presses but stays enabled, since disabling it would drop the keyboard's focus.
  function press(event: MouseEvent) {
    if (busy) event.preventDefault();
    else onclick?.();
  }

  // It waits for the screen's title to take the focus, and leaves it alone if she has moved it since.
  function offerFocus(button: HTMLElement) {
    if (!main || disabled) return;
    queueMicrotask(() => {
      if (document.activeElement?.matches('body, h1')) button.focus({ preventScroll: true });
    });
  }
</script>

{#snippet face()}
  {#if busy}
    <span class="spinner"><LoaderCircle size={17} /></span>
  {:else if Glyph}
    <Glyph size={17} />
  {/if}
  {@render children()}
{/snippet}

{#if href}
  <a class={['button', kind]} {href}>{@render face()}</a>
{:else}
  <button
    class={['button', kind]}
    type={submit ? 'submit' : 'button'}
    aria-disabled={busy}
    {disabled}
    onclick={press}
    {@attach offerFocus}
  >
    {@render face()}
  </button>
{/if}

<style>
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    height: 2.375rem;
    padding: 0 1rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    color: var(--ink);
    font-weight: 550;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
  }
  .primary {
    padding: 0 1.25rem;
    background: var(--accent);
    box-shadow: var(--shadow);
    color: var(--on-accent);
  }
  .primary:hover:not(:disabled) {
    background: var(--accent-hover);
  }
  .secondary {
    border-color: color-mix(in srgb, var(--line-strong) 55%, var(--line));
    background: var(--surface);
  }
  .secondary:hover:not(:disabled) {
    background: var(--hover);
  }
  .quiet {
    padding: 0 0.75rem;
    color: var(--accent);
  }
  .quiet:hover:not(:disabled) {
    background: var(--accent-wash);
  }
  :disabled {
    opacity: 0.45;
    cursor: not-allowed;
  }
  .spinner {
    display: flex;
    animation: turn 0.9s linear infinite;
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
