<!-- @component Says how far the labels can be trusted: which are provisional, and which are missing. -->
<script lang="ts">
  import type { Headline } from '../../../api/types.gen';
  import { t } from '../../../i18n/results';
  import { openComments } from '../../../shell/filter.svelte';
  import TextButton from '../../../ui/TextButton.svelte';

  let { headline }: { headline: Headline } = $props();

  const { provisional, by_claude, unlabelled, review } = $derived(headline);
</script>

{#if provisional + unlabelled + review > 0}
  <p class="cluster soft small">
    {#if provisional > 0}
      {#if by_claude === 0}
        <span>{t.allByRules}</span>
      {:else}
        <TextButton onclick={() => openComments({ labelled_by: 'rules' })}>{t.someByRules(provisional)}</TextButton>
      {/if}
    {/if}
    {#if unlabelled > 0}
      <TextButton onclick={() => openComments({ unlabelled: true })}>{t.unlabelled(unlabelled)}</TextButton>
    {/if}
    {#if review > 0}
      <TextButton onclick={() => openComments({ review: true })}>{t.toReview(review)}</TextButton>
    {/if}
    {#if provisional + unlabelled > 0}<TextButton href="#classify">{t.seeCost}</TextButton>{/if}
  </p>
{/if}

<style>
  p {
    gap: 0.25rem 0.75rem;
    margin-top: -0.5rem;
  }
</style>
