<!-- @component A problem's trend and where it gathers. Each opens the comments that it counts. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Store from '@lucide/svelte/icons/store';
  import TrendingDown from '@lucide/svelte/icons/trending-down';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import Utensils from '@lucide/svelte/icons/utensils';
  import type { ClusterKind, RankedProblem } from '../../../api/types.gen';
  import { openComments } from '../../../shell/filter.svelte';
  import type { Icon } from '../../../ui/icon';

  let { trend, clusters }: Pick<RankedProblem, 'trend' | 'clusters'> = $props();

  const icons: Record<ClusterKind, Icon> = { product: Utensils, dish: Utensils, channel: Store, weekday: CalendarDays };
  const facts = $derived([
    ...(trend ? [{ ...trend, kind: trend.rose ? 'rose' : 'fell', Glyph: trend.rose ? TrendingUp : TrendingDown }] : []),
    ...clusters.map((cluster) => ({ ...cluster, Glyph: icons[cluster.kind] })),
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
  .rose {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .fell {
    background: var(--good-wash);
    color: var(--good);
  }
</style>
