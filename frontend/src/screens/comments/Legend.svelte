<!-- @component The keys that no button shows, and her latest change with its undo. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { t } from '../../i18n/comments';
  import { t as mentions } from '../../i18n/mentions';
  import Button from '../../ui/Button.svelte';
  import type { CommentEditor } from './editor.svelte';
  import Key from './Key.svelte';
  import { describe } from './mentions';

  let { editor }: { editor: CommentEditor } = $props();

  const legend = $derived([
    { keys: ['↑', '↓'], does: t.keys.move },
    { keys: ['Enter'], does: t.keys.confirm },
    { keys: ['N'], does: mentions.key },
    { keys: ['/'], does: t.keys.search },
    { keys: ['Z'], does: t.keys.undo },
  ]);
  const news = $derived.by(() => {
    const last = editor.changes.at(-1);
    if (editor.undone) return t.undone;
    if (last?.saved) return t.saved(last.comments, describe(last.saved));
    if (last?.removed) return mentions.removed(last.comments, describe(last.removed));
    return last && t.withdrawn(last.comments);
  });
</script>

<div class="legend">
  <ul class="soft" aria-label={t.keys.title}>
    {#each legend as { keys, does } (does)}
      <li>
        {#each keys as name (name)}<Key {name} />{/each}
        {does}
      </li>
    {/each}
  </ul>
  <p role="status" title={news}>{news}</p>
  {#if editor.changes.length > 0}<Button kind="quiet" icon={Undo2} onclick={editor.undo}>{t.undo}</Button>{/if}
</div>

<style>
  .legend {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.5rem;
    height: 2.5rem;
    padding-inline: 1rem 0.25rem;
    border-top: 1px solid var(--line);
    font-size: var(--text-small);
  }
  ul,
  li {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.1875rem;
    font-size: 0.75rem;
  }
  ul {
    gap: 0.75rem;
    padding: 0;
  }
  p {
    flex: 1;
    overflow: hidden;
    font-weight: 550;
    text-align: right;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  p:last-child {
    padding-right: 0.75rem;
  }
</style>
