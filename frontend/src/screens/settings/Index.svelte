<!-- @component Stays in view and jumps to a group of settings. Each is the id of an element, and its name. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';

  let { label, groups }: { label: string; groups: [string, string][] } = $props();

  // Links would not do, since the address's # names the screen.
  function jump(id: string) {
    const group = document.getElementById(id);
    group?.scrollIntoView();
    group?.focus({ preventScroll: true });
  }
</script>

<div class="cluster" role="group" aria-label={label}>
  {#each groups as [id, name] (id)}
    <Button kind="quiet" onclick={() => jump(id)}>{name}</Button>
  {/each}
</div>

<style>
  div {
    position: sticky;
    top: 0;
    z-index: 1;
    gap: 0.25rem;
    margin: -0.5rem -0.75rem -1.25rem;
    padding-block: 0.5rem;
    background: var(--page);
  }
</style>
