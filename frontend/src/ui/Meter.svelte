<!-- @component A bar of parts within a whole. The text beside it gives the numbers, so it is only a picture. -->
<script lang="ts">
  let { parts, whole }: { parts: { size: number; color: string }[]; whole: number } = $props();
</script>

<div aria-hidden="true">
  {#each parts.filter((part) => part.size > 0) as { size, color } (color)}
    <span style:width="{Math.min(size / whole, 1) * 100}%" style:background={color}></span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 2px;
    height: 0.625rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--sunken);
  }
  span {
    min-width: 3px;
    transition: width 0.3s;
  }
</style>
