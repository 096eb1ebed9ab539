<!-- @component One finding, all of which opens its comments. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import ThumbsUp from '@lucide/svelte/icons/thumbs-up';
  import TrendingDown from '@lucide/svelte/icons/trending-down';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Finding } from '../../../api/types.gen';
  import { openComments } from '../../../shell/filter.svelte';

  let { finding }: { finding: Finding } = $props();

  const { kind, good, name, title, sentence, filter } = $derived(finding);
  const Glyph = $derived.by(() => {
    if (kind === 'time_worse') return Clock;
    if (name) return good ? ThumbsUp : TriangleAlert;
    return good ? TrendingDown : TrendingUp;
  });
</script>

<button type="button" class={{ good }} onclick={() => openComments(filter)}>
  <span class="glyph"><Glyph size={18} /></span>
  <span class="words">
    <strong>{title}</strong>
    <span class="sentence">{sentence}</span>
  </span>
</button>

<style>
  button {
    --tone: var(--tone-negativo);
    --strong: var(--accent);
    --wash: var(--accent-wash);
    display: grid;
    grid-template: 1fr / auto minmax(0, 1fr);
    gap: 0.5rem 0.875rem;
    padding: 0.875rem 1.25rem 0.875rem 1rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .good {
    --tone: var(--tone-positivo);
    --strong: var(--good);
    --wash: var(--good-wash);
  }
  button:hover {
    border-color: var(--tone);
  }
  .glyph {
    display: grid;
    place-content: center;
    width: 2.125rem;
    height: 2.125rem;
    border-radius: 50%;
    background: var(--wash);
    color: var(--strong);
  }
  .words {
    display: grid;
    align-content: start;
    gap: 0.125rem;
  }
  .sentence {
    color: var(--ink-soft);
    font-size: 0.875rem;
    line-height: 1.45;
  }
</style>
