<!-- @component What to fix: the top problems with the rest folded away or, if the complaints are few, each of them. -->
<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import type { Overview, RankedProblem } from '../../../api/types.gen';
  import { number } from '../../../i18n/format';
  import { t } from '../../../i18n/priorities';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import FewComplaints from './FewComplaints.svelte';
  import NoProblems from './NoProblems.svelte';
  import Panel from './Panel.svelte';
  import ProblemCard from './ProblemCard.svelte';

  let { overview, top, rest }: { overview: Overview; top: RankedProblem[]; rest: RankedProblem[] } = $props();

  const few = $derived(overview.few_complaints);
  const lead = $derived.by(() => {
    if (few.length > 0) return t.fewLead(few.length);
    return top.length > 0 ? t.ranking : undefined;
  });
  const restInBrief = $derived(rest.map(({ name, comments }) => `${name} (${number(comments)})`).join(', '));
</script>

<Panel kind="complaints" icon={ListChecks} title={t.toFix} {lead}>
  {#if few.length > 0}
    <FewComplaints comments={few} problems={overview.choices.problems} />
  {:else if top.length > 0}
    {#each top as problem, index (problem.key)}<ProblemCard {problem} rank={index + 1} />{/each}
  {:else}
    <NoProblems {overview} />
  {/if}
  {#if rest.length > 0}
    <Disclosure title={few.length > 0 ? t.byProblem : t.others(rest.length)} hint={restInBrief}>
      {#each rest as problem, index (problem.key)}
        <div class="ruled"><ProblemCard {problem} rank={top.length + index + 1} /></div>
      {/each}
    </Disclosure>
  {/if}
</Panel>

<style>
  .ruled {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
</style>
