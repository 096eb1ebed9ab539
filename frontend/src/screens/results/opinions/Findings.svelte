<!-- @component The changes and differences that a test supports. -->
<script lang="ts">
  import type { Finding } from '../../../api/types.gen';
  import { t } from '../../../i18n/results';
  import Shortlist from '../charts/Shortlist.svelte';
  import FindingCard from './FindingCard.svelte';

  let { findings, comparisons }: { findings: Finding[]; comparisons: number } = $props();

  // What has changed lately leads, ahead of how a product or a channel differs from the rest.
  const changes = $derived(
    findings.filter(({ against }) => against).sort((a, b) => Number(!!a.name) - Number(!!b.name)),
  );
  const method = $derived.by(() => {
    if (changes.length > 0) return t.tested(comparisons);
    return comparisons > 0 ? t.steady : t.tooFew;
  });
</script>

<section class="stack" aria-label={t.findings}>
  {#if changes.length > 0}
    <Shortlist items={changes} few={2}>
      {#snippet children(shown)}
        <ul>
          {#each shown as finding, index (index)}<li><FindingCard {finding} /></li>{/each}
        </ul>
      {/snippet}
    </Shortlist>
  {/if}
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
