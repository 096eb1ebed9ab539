<!-- @component The urgent problems that were named lately, which stand above everything. -->
<script lang="ts">
  import Siren from '@lucide/svelte/icons/siren';
  import type { RankedProblem } from '../../../api/types.gen';
  import { t } from '../../../i18n/priorities';
  import FixButton from '../fixes/FixButton.svelte';
  import Fixes from '../fixes/Fixes.svelte';
  import Count from './Count.svelte';
  import Panel from './Panel.svelte';
  import ProblemChart from './ProblemChart.svelte';
  import QuoteList from './QuoteList.svelte';

  let { problems }: { problems: RankedProblem[] } = $props();

  // Several problems get one quote each, so that the rest of the screen stays in sight.
  const quotesEach = $derived(problems.length > 1 ? 1 : 2);
</script>

<Panel kind="urgent" icon={Siren} title={t.urgent}>
  {#each problems as problem (problem.key)}
    {const { key, name, comments, base, quotes, advice, filter } = $derived(problem)}
    <article aria-label={name}>
      <div>
        <h3 class="display">{name}</h3>
        <Count {comments} {base} {filter} />
      </div>
      <div class="stack">
        <QuoteList quotes={quotes.slice(0, quotesEach)} dated />
        <p class="advice">{advice}</p>
        <Fixes problem={key} />
      </div>
      <div class="stack">
        <FixButton problem={key} {name} />
        {#if comments > 1}<ProblemChart {problem} />{/if}
      </div>
    </article>
  {/each}
</Panel>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr) auto;
    gap: 1.25rem;
  }
  h3 {
    font-size: 1.25rem;
  }
  .stack {
    gap: 0.625rem;
  }
  .advice {
    font-size: 0.875rem;
    font-weight: 550;
    line-height: 1.4;
  }
</style>
