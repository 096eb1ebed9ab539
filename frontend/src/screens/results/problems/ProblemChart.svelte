<!-- @component A problem's comments in each of the latest periods, with the dates of her fixes marked. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { PeriodShare, RankedProblem } from '../../../api/types.gen';
  import { day } from '../../../i18n/format';
  import { t } from '../../../i18n/priorities';
  import { fixesOf } from '../fixes/fixes.svelte';

  let { problem }: { problem: RankedProblem } = $props();

  const mostBars = 24;
  const smallestScale = 4; // so that a single comment does not fill the chart

  const shown = $derived(problem.series.slice(-mostBars));
  const highest = $derived(Math.max(smallestScale, ...shown.map(({ count }) => count)));
  const describe = ({ name, count, of }: PeriodShare) => `${name}: ${t.share(count, of)}`;

  /** Where a date falls, from 0 to 1. A fix that is later than every comment stands at the end. */
  function position(date: string): number {
    const index = shown.findIndex(({ to }) => date <= to);
    const period = shown[index];
    if (!period) return 1;
    const start = Date.parse(period.from);
    return (index + (Date.parse(date) - start) / (Date.parse(period.to) - start)) / shown.length;
  }

  const marks = $derived(
    fixesOf(problem.key)
      .map(({ date }) => ({ at: position(date), title: t.fixedOn(day(date)) }))
      .filter(({ at }) => at >= 0),
  );
  const label = $derived([t.chart, ...marks.map(({ title }) => title), ...shown.map(describe)].join('. '));
</script>

{#if shown.length > 1}
  <div class="chart" role="img" aria-label={label}>
    <div class="bars">
      {#each shown as period (period.period)}
        <span class="slot" title={describe(period)}><i style:height="{(period.count / highest) * 100}%"></i></span>
      {/each}
      {#each marks as { at, title }, index (index)}
        <span class="fix" {title} style:left="{at * 100}%"><Check size={13} strokeWidth={4} /></span>
      {/each}
    </div>
    <div class="ends soft"><span>{shown[0]?.name}</span><span>{shown.at(-1)?.name}</span></div>
  </div>
{/if}

<style>
  .chart {
    flex: none;
    width: 10.5rem;
  }
  .bars {
    position: relative;
    display: flex;
    gap: 2px;
    height: 2.125rem;
    border-bottom: 1px solid var(--line-strong);
  }
  .slot {
    display: flex;
    flex: 1;
    align-items: end;
    justify-content: center;
  }
  i {
    width: min(100%, 0.875rem);
    border-radius: 2px 2px 0 0;
    background: color-mix(in srgb, var(--tone) 72%, transparent);
  }
  .slot:hover i {
    background: var(--tone);
  }
  .fix {
    position: absolute;
    inset-block: -0.5rem 0;
    width: 2px;
    background: var(--good);
  }
  .fix :global(svg) {
    position: absolute;
    left: 50%;
    padding: 2px;
    border-radius: 50%;
    background: var(--good);
    color: var(--surface);
    translate: -50% -25%;
  }
  .ends {
    display: flex;
    justify-content: space-between;
    font-size: 0.6875rem;
    white-space: nowrap;
  }
</style>
