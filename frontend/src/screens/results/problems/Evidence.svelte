<!-- @component A trend, where a problem gathers, and its stars. Each opens the comments that it counts. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Star from '@lucide/svelte/icons/star';
  import Store from '@lucide/svelte/icons/store';
  import TrendingDown from '@lucide/svelte/icons/trending-down';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import Utensils from '@lucide/svelte/icons/utensils';
  import type { Cluster, ClusterKind, ProblemStars, StarTrend, Trend } from '../../../api/types.gen';
  import { openComments } from '../../../shell/filter.svelte';
  import type { Icon } from '../../../ui/icon';

  interface Props {
    trend?: Trend | StarTrend;
    clusters?: Cluster[];
    stars?: ProblemStars;
    /** Of a trend in something that she wants more of. */
    riseIsGood?: boolean;
  }

  let { trend, clusters = [], stars, riseIsGood = false }: Props = $props();

  const icons: Record<ClusterKind, Icon> = { product: Utensils, dish: Utensils, channel: Store, weekday: CalendarDays };
  const facts = $derived([
    ...(trend
      ? [
          {
            ...trend,
            kind: trend.rose === riseIsGood ? 'better' : 'worse',
            Glyph: trend.rose ? TrendingUp : TrendingDown,
          },
        ]
      : []),
    ...clusters.map((cluster) => ({ ...cluster, Glyph: icons[cluster.kind] })),
    ...(stars ? [{ ...stars, kind: 'stars', Glyph: Star }] : []),
  ]);
</script>

{#if facts.length > 0}
  <div class="cluster">
    {#each facts as { kind, title, sentence, filter, Glyph } (kind)}
      <button type="button" class={kind} title={sentence} onclick={() => openComments(filter)}>
        <Glyph size={14} />{title}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: 0.375rem;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    padding: 0.125rem 0.625rem 0.125rem 0.5rem;
    border: 0;
    border-radius: 0.75rem;
    background: var(--sunken);
    font-size: var(--text-small);
    font-weight: 550;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  button:hover {
    box-shadow: inset 0 0 0 1px currentColor;
  }
  .worse {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .better {
    background: var(--good-wash);
    color: var(--good);
  }
</style>
