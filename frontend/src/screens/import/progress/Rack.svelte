<!-- @component A rack of trays, `filled` from 0 to 1. Past two shelves, a tray stands for several. -->
<script lang="ts">
  import Tray from '../../../ui/Tray.svelte';

  let { trays, filled }: { trays: number; filled: number } = $props();

  const shelf = 6;
  const shown = $derived(Math.min(Math.max(trays, 1), 2 * shelf));
  const across = $derived(shown > shelf ? Math.ceil(shown / 2) : shown);
</script>

<div style:grid-template-columns="repeat({across}, minmax(0, 9rem))">
  {#each { length: shown }, index}
    {const share = $derived(filled * shown - index)}
    <Tray filled={share} baking={share >= 0 && share < 1} />
  {/each}
</div>

<style>
  div {
    display: grid;
    justify-content: center;
    gap: 1rem 0.75rem;
    padding-block: 0.75rem;
  }
</style>
