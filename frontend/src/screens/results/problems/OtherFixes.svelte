<!-- @component The fixes of problems that are not at the top, where one that worked no longer is. -->
<script lang="ts">
  import type { RankedProblem } from '../../../api/types.gen';
  import { t } from '../../../i18n/priorities';
  import Card from '../../../ui/Card.svelte';
  import Fixes from '../fixes/Fixes.svelte';
  import { fixesOf } from '../fixes/fixes.svelte';
  import ProblemChart from './ProblemChart.svelte';

  let { problems, atTop }: { problems: RankedProblem[]; atTop: RankedProblem[] } = $props();

  const others = $derived(fixesOf().filter(({ problem }) => !atTop.some(({ key }) => key === problem)));
  const names = $derived(new Map(others.map(({ problem, name }) => [problem, name])));
</script>

{#if names.size > 0}
  <Card title={t.yourFixes}>
    {#each names as [key, name] (key)}
      {const problem = $derived(problems.find((problem) => problem.key === key))}
      <article class="stack" aria-label={name}>
        <header>
          <h3 class="display">{name}</h3>
          {#if problem}<ProblemChart {problem} />{/if}
        </header>
        <Fixes problem={key} />
      </article>
    {/each}
  </Card>
{/if}

<style>
  article {
    gap: 0.5rem;
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
  }
  h3 {
    font-size: var(--text-large);
    overflow-wrap: anywhere;
  }
</style>
