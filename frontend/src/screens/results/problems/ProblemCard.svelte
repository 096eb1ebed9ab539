<!-- @component One problem: how big it is, what customers said, and what to do about it. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { RankedProblem } from '../../../api/types.gen';
  import { t } from '../../../i18n/priorities';
  import FixButton from '../fixes/FixButton.svelte';
  import Fixes from '../fixes/Fixes.svelte';
  import Count from './Count.svelte';
  import Evidence from './Evidence.svelte';
  import ProblemChart from './ProblemChart.svelte';
  import QuoteList from './QuoteList.svelte';

  let { problem, rank }: { problem: RankedProblem; rank: number } = $props();

  const { key, name, comments, base, trend, clusters, stars, quotes, advice, filter } = $derived(problem);
</script>

<article aria-label={name}>
  <span class="rank display" aria-hidden="true">{rank}</span>
  <div class="stack">
    <header>
      <div>
        <h3 class="display">{name}</h3>
        <Count {comments} {base} {filter} />
      </div>
      <ProblemChart {problem} />
    </header>
    <Evidence {trend} {clusters} {stars} />
    <QuoteList {quotes} dated />
    <footer>
      <p><Lightbulb size={16} />{advice || t.ownAdvice}</p>
      <FixButton problem={key} {name} />
    </footer>
    <Fixes problem={key} />
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.75rem;
  }
  .rank {
    display: grid;
    place-content: center;
    width: 1.625rem;
    height: 1.625rem;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }
  .stack {
    gap: 0.625rem;
  }
  header,
  footer {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
  }
  h3 {
    font-size: 1.375rem;
    overflow-wrap: anywhere;
  }
  footer {
    align-items: center;
    margin-top: 0.125rem;
    padding: 0.5rem 0.5rem 0.5rem 0.75rem;
    border-radius: 0.875rem;
    background: var(--page);
  }
  footer p {
    display: flex;
    gap: 0.5rem;
    font-size: 0.875rem;
    font-weight: 500;
    line-height: 1.4;
  }
  footer p :global(svg) {
    margin-top: 0.125rem;
    color: var(--accent);
  }
</style>
