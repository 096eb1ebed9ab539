<!-- @component What the chosen comment says, each mention ready to be changed or removed. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { CommentMention } from '../../api/types.gen';
  import { t } from '../../i18n/mentions';
  import { problemName } from '../../shell/catalog.svelte';
  import { topicName } from '../../shell/topics.svelte';
  import Key from './Key.svelte';
  import { describe } from './mentions';
  import ToneIcon from './ToneIcon.svelte';

  interface Props {
    mentions: CommentMention[];
    /** With no mention, she is adding one. */
    onpick: (mention?: CommentMention) => unknown;
    onremove: (mention: CommentMention) => unknown;
    onpoint: (mention?: CommentMention) => unknown;
  }

  let { mentions, onpick, onremove, onpoint }: Props = $props();
  let list: HTMLElement;

  /** A click leaves alone the focus, and the words that she has selected. */
  const keepSelection = (event: MouseEvent) => event.preventDefault();

  export function focusNext() {
    const buttons = [...list.querySelectorAll<HTMLElement>('.name')];
    const focused = buttons.findIndex((button) => button === document.activeElement);
    buttons[(focused + 1) % buttons.length]?.focus();
  }
</script>

<ul aria-label={t.title} bind:this={list}>
  {#each mentions as mention, index (index)}
    <li class={['mention', { problem: mention.problem }]}>
      <button
        type="button"
        class="name"
        aria-label={t.change(describe(mention))}
        aria-keyshortcuts="N"
        onmousedown={keepSelection}
        onclick={() => onpick(mention)}
        onkeydown={({ key, repeat }) => key === 'Delete' && !repeat && onremove(mention)}
        onpointerenter={() => onpoint(mention)}
        onpointerleave={() => onpoint()}
        onfocus={() => onpoint(mention)}
        onblur={() => onpoint()}
      >
        {#if !mention.problem}<ToneIcon tone={mention.tone} />{/if}
        <span>{mention.problem ? problemName(mention.problem) : topicName(mention.topic)}</span>
      </button>
      <button
        type="button"
        class="remove"
        aria-label={t.remove(describe(mention))}
        onmousedown={keepSelection}
        onclick={() => onremove(mention)}
      >
        <X size={13} />
      </button>
    </li>
  {/each}
  <li>
    <button
      type="button"
      class="add"
      aria-label={t.add}
      aria-keyshortcuts="M"
      title={t.addHint}
      onmousedown={keepSelection}
      onclick={() => onpick()}
    >
      <Plus size={13} />{t.mention}<Key name="M" silent />
    </button>
  </li>
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.25rem;
    max-height: 6rem;
    padding: 0.375rem 1rem 0.5rem;
    overflow-y: auto;
    font-size: 0.75rem;
    font-weight: 600;
  }
  li {
    display: flex;
    max-width: 100%;
    border-radius: 1rem;
  }
  .mention {
    background: var(--sunken);
  }
  .problem {
    background: var(--accent-wash);
    color: var(--accent);
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    min-width: 0;
    height: 1.5rem;
    padding: 0 0.375rem;
    border: 0;
    border-radius: 1rem;
    background: none;
    outline-offset: 0;
    cursor: pointer;
  }
  .name {
    padding-inline: 0.5rem 0;
  }
  .name:hover {
    text-decoration: underline;
  }
  .remove,
  .add {
    flex: none;
    color: var(--ink-soft);
  }
  .remove:hover,
  .add:hover {
    background: var(--hover);
    color: var(--ink);
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
