<script lang="ts">
  import type { Series } from './series';

  let { series }: { series: Pick<Series, 'name' | 'token' | 'point'>[] } = $props();
</script>

<ul class="soft small">
  {#each series as { name, token, point }, index (index)}
    <li><i class={String(point ?? 'rectRounded')} style:background="var({token})"></i>{name}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem 0.875rem;
    padding: 0;
    list-style: none;
  }
  i {
    display: inline-block;
    width: 0.625rem;
    height: 0.625rem;
    margin-right: 0.375rem;
  }
  .rectRounded {
    border-radius: 0.1875rem;
  }
  .circle {
    border-radius: 50%;
  }
  .triangle {
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .rectRot {
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  }
</style>
