<!-- @component The first thing that she reads: what is urgent, what to fix and, beside it, what to keep. -->
<script lang="ts">
  import type { Overview } from '../../../api/types.gen';
  import OtherFixes from './OtherFixes.svelte';
  import ToFix from './ToFix.svelte';
  import ToKeep from './ToKeep.svelte';
  import Urgent from './Urgent.svelte';

  let { overview }: { overview: Overview } = $props();

  const urgent = $derived(overview.problems.filter(({ urgent, recent }) => urgent && recent));
  const ranked = $derived(overview.problems.filter((problem) => !urgent.includes(problem)));
  const top = $derived(overview.few_complaints.length > 0 ? [] : ranked.slice(0, 3));
</script>

{#if urgent.length > 0}<Urgent problems={urgent} />{/if}
<div class="columns">
  <div class="stack">
    <ToFix {overview} {top} rest={ranked.slice(top.length)} />
    <OtherFixes problems={overview.problems} atTop={[...urgent, ...top]} />
  </div>
  <ToKeep strengths={overview.strengths} />
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(15.25rem, 30%);
    align-items: start;
    gap: 1rem;
  }
</style>
