<!-- @component Five stars, filled as far as a rating goes. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';

  let { stars, label, size = 12 }: { stars: number; label: string; size?: number } = $props();
</script>

{#snippet five(fill: string)}
  {#each { length: 5 }, place (place)}<Star {size} {fill} />{/each}
{/snippet}

<span class="stars" role="img" aria-label={label} title={label}>
  {@render five('none')}
  <span class="filled" style:width="{stars * size}px">{@render five('currentColor')}</span>
</span>

<style>
  .stars {
    position: relative;
    display: inline-flex;
    flex: none;
    color: var(--line-strong);
    vertical-align: -0.125em;
  }
  .filled {
    position: absolute;
    display: flex;
    overflow: hidden;
    color: var(--star);
  }
  .stars :global(svg) {
    flex: none;
  }
</style>
