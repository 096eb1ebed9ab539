<!-- @component The findings: first the changes that a test supports, then what is said the most. -->
<script lang="ts">
  import type { Finding } from '../../../api/types.gen';
  import { t } from '../../../i18n/results';
  import Shortlist from '../charts/Shortlist.svelte';
  import FindingCard from './FindingCard.svelte';

  let { findings, comparisons }: { findings: Finding[]; comparisons: number } = $props();

  const changes = $derived(findings.filter(({ against }) => against));
  const standing = $derived(findings.filter(({ against }) => !against));
  const method = $derived.by(() => {
    if (changes.length > 0) return t.tested(comparisons);
    return comparisons > 0 ? t.steady : t.tooFew;
  });
</script>

{#snippet cards(shown: Finding[])}
  {#if shown.length > 0}
    <ul>
      {#each shown as finding, index (index)}<li><FindingCard {finding} /></li>{/each}
    </ul>
  {/if}
{/snippet}

<section class="stack" aria-label={t.findings}>
  <Shortlist items={changes} few={4} children={cards} />
  {@render cards(standing)}
  <p class="soft small">{method}</p>
</section>

<style>
  section {
    gap: 0.75rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    flex: 1 1 40%;
  }
</style>
