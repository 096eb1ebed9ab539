<!-- @component A customer's text, with the places where something private was removed highlighted. -->
<script lang="ts">
  let { text }: { text: string } = $props();

  // Splitting on a captured pattern puts the matches at the odd places.
  const pieces = $derived(text.split(/(\[(?:teléfono|correo|nombre)\])/));
</script>

{#each pieces as piece, index (index)}{#if index % 2}<mark>{piece}</mark>{:else}{piece}{/if}{/each}

<style>
  mark {
    padding: 0.0625rem 0.25rem;
    border-radius: 0.3125rem;
    background: var(--caution-wash);
    color: var(--caution);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
