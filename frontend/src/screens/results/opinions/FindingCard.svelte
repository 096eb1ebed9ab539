<!-- @component One finding, all of which opens its comments. A featured one is larger, and shows its contrast. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Heart from '@lucide/svelte/icons/heart';
  import MessageCircleWarning from '@lucide/svelte/icons/message-circle-warning';
  import ThumbsUp from '@lucide/svelte/icons/thumbs-up';
  import TrendingDown from '@lucide/svelte/icons/trending-down';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Finding, FindingKind } from '../../../api/types.gen';
  import { percent } from '../../../i18n/format';
  import { t } from '../../../i18n/results';
  import { openComments } from '../../../shell/filter.svelte';
  import type { Icon } from '../../../ui/icon';

  let { finding, featured }: { finding: Finding; featured: boolean } = $props();

  const icons: Record<FindingKind, Icon> = {
    most_praised: Heart,
    most_complained: MessageCircleWarning,
    complaints_rose: TrendingUp,
    complaints_fell: TrendingDown,
    product_worse: TriangleAlert,
    channel_worse: TriangleAlert,
    product_better: ThumbsUp,
    channel_better: ThumbsUp,
  };
  const { kind, good, title, sentence, name, share, against, filter } = $derived(finding);
  const Glyph = $derived(icons[kind]);
</script>

<button type="button" class={{ good, change: against, featured }} onclick={() => openComments(filter)}>
  <span class="glyph"><Glyph size={18} /></span>
  <span class="words">
    <strong class={{ display: featured }}>{title}</strong>
    <span class="sentence">{sentence}</span>
  </span>
  {#if featured && against}
    <span class="foot small">
      <span class="contrast">
        <b class="display">{percent(share.count / share.of)}</b>
        {(name ? t.againstRest : t.againstBefore)(percent(against.count / against.of))}
      </span>
      <span class="open">{t.seeComments}<ArrowRight size={14} /></span>
    </span>
  {/if}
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
  .featured {
    padding-top: 1rem;
    border-color: color-mix(in srgb, var(--tone) 40%, var(--wash));
    background: var(--wash);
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
  .change .glyph {
    background: var(--strong);
    color: var(--surface);
  }
  .words {
    display: grid;
    align-content: start;
    gap: 0.125rem;
  }
  .featured strong {
    margin-block: 0.3125rem 0.1875rem;
    font-size: 1.1875rem;
  }
  .sentence {
    color: var(--ink-soft);
    font-size: 0.875rem;
    line-height: 1.45;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    grid-column: 2;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.75rem;
  }
  b {
    margin-right: 0.125rem;
    color: var(--strong);
    font-size: 1.625rem;
  }
  .open {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    color: var(--strong);
    font-weight: 550;
  }
</style>
