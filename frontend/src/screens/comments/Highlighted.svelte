<!-- @component A customer's text, with the words of a search and the redactions highlighted. -->
<script lang="ts">
  import Redacted from '../../ui/Redacted.svelte';
  import { splitAtMatches } from './matches';

  let { text, search }: { text: string; search?: string } = $props();
</script>

{#each splitAtMatches(text, search) as piece, index (index)}
  {#if index % 2}<mark class="match">{piece}</mark>{:else}<Redacted text={piece} />{/if}
{/each}

<style>
  .match {
    border-radius: 0.1875rem;
    background: color-mix(in srgb, var(--crust) 32%, transparent);
    box-shadow: 0 2px var(--accent);
    color: inherit;
  }
</style>
