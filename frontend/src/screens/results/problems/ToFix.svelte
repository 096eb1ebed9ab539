<!-- @component What to fix: the top problems with the rest folded away or, if the complaints are few, each of them. -->
<script lang="ts">
  import type { Overview, RankedProblem } from '../../../api/types.gen';
  import { number } from '../../../i18n/format';
  import { t } from '../../../i18n/priorities';
  import Card from '../../../ui/Card.svelte';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import FewComplaints from './FewComplaints.svelte';
  import NoProblems from './NoProblems.svelte';
  import ProblemCard from './ProblemCard.svelte';

  let { overview, top, rest }: { overview: Overview; top: RankedProblem[]; rest: RankedProblem[] } = $props();

  const few = $derived(overview.few_complaints);
  const lead = $derived.by(() => {
    if (few.length > 0) return t.fewLead(few.length);
    return top.length > 0 ? t.ranking : undefined;
  });
  const restInBrief = $derived(rest.map(({ name, comments }) => `${name} (${number(comments)})`).join(', '));
</script>

{#snippet cards(problems: RankedProblem[], firstRank: number)}
  {#each problems as problem, index (problem.key)}
    <div class="ruled"><ProblemCard {problem} rank={firstRank + index} /></div>
  {/each}
{/snippet}

<Card title={t.toFix} {lead}>
  {#if few.length > 0}
    <FewComplaints comments={few} problems={overview.choices.problems} />
  {:else if top.length > 0}
    {@render cards(top, 1)}
  {:else}
    <NoProblems {overview} />
  {/if}
  {#if rest.length > 0}
    <div class="ruled">
      <Disclosure title={few.length > 0 ? t.byProblem : t.others(rest.length)} hint={restInBrief}>
        {@render cards(rest, top.length + 1)}
      </Disclosure>
    </div>
  {/if}
</Card>

<style>
  .ruled {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
</style>
