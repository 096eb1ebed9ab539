<!-- @component The fixes of problems that are not at the top, where one that worked no longer is. -->
<script lang="ts">
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { RankedProblem } from '../../../api/types.gen';
  import { t } from '../../../i18n/priorities';
  import Fixes from '../fixes/Fixes.svelte';
  import { fixesOf } from '../fixes/fixes.svelte';
  import Panel from './Panel.svelte';
  import ProblemChart from './ProblemChart.svelte';

  let { problems, atTop }: { problems: RankedProblem[]; atTop: RankedProblem[] } = $props();

  const others = $derived(fixesOf().filter(({ problem }) => !atTop.some(({ key }) => key === problem)));
  const names = $derived(new Map(others.map(({ problem, name }) => [problem, name])));
</script>

{#if names.size > 0}
  <Panel kind="praise" icon={Wrench} title={t.yourFixes}>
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
  </Panel>
{/if}

<style>
  article {
    gap: 0.5rem;
    --tone: var(--tone-negativo);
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
