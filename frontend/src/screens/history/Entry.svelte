<!-- @component One item of the history: what happened and when, its state, and what she can do about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { moment } from '../../i18n/format';
  import Badge from '../../ui/Badge.svelte';
  import type { Icon, Mood } from '../../ui/icon';

  interface Props {
    icon: Icon;
    title: string;
    at: string;
    status?: string;
    mood?: Mood;
    summary: string;
    actions?: Snippet;
    children?: Snippet;
  }

  let { icon: Glyph, title, at, status, mood = 'plain', summary, actions, children }: Props = $props();
</script>

<li class="stack" aria-label={title}>
  <div class="head">
    <span class={['glyph', mood]}><Glyph size={18} /></span>
    <div class="text">
      <p class="title">
        <strong>{title}</strong>
        {#if status}<Badge {mood}>{status}</Badge>{/if}
      </p>
      <p class="soft small"><time datetime={at}>{moment(at)}</time> · {summary}</p>
    </div>
    <div class="cluster">{@render actions?.()}</div>
  </div>
  {@render children?.()}
</li>

<style>
  li:not(:first-child) {
    margin-top: 1rem;
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
  .head {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 1rem;
  }
  /* What unfolds lines up with the title. */
  .head ~ :global(:not(dialog)) {
    margin-left: 3.25rem;
  }
  .text {
    overflow-wrap: anywhere;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.125rem 0.5rem;
    margin-bottom: 0.125rem;
  }
  .glyph {
    display: grid;
    place-content: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 50%;
    background: var(--sunken);
    color: var(--ink-soft);
  }
  .caution {
    background: var(--caution-wash);
    color: var(--caution);
  }
  .bad {
    background: var(--bad-wash);
    color: var(--bad);
  }
</style>
