<!-- @component A baker's tray, `filled` from 0 to 1 with conchas. -->
<script lang="ts">
  let { filled, width = 160, baking = false }: { filled: number; width?: number; baking?: boolean } = $props();

  const places = [27, 57, 87].flatMap((y) => [35, 65, 95, 125].map((x) => `translate(${x} ${y})`));
  const baked = $derived(Math.floor(filled * places.length));
</script>

<svg viewBox="0 0 160 114" {width} class={{ baking }} aria-hidden="true">
  <rect class="rim" x="0" y="39" width="160" height="36" rx="7" />
  <rect class="rim" x="8" y="0" width="144" height="114" rx="15" />
  <rect class="floor" x="14" y="6" width="132" height="102" rx="10" />
  <path class="grip" d="M6 48v18M154 48v18" />
  {#each places as transform, index (transform)}
    <g {transform}>
      <circle class="place" r="10.5" />
      <g class={['concha', { baked: index < baked }]} style:animation-delay="{index * 110}ms">
        <circle class="crust" r="12.5" />
        <circle class="sugar" r="10.5" />
        <path d="M0 9V-11M0 9C-5 4-7-2-5-10M0 9C5 4 7-2 5-10M0 9C-6 7-10 3-11-2M0 9C6 7 10 3 11-2" />
      </g>
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    max-width: 100%;
  }
  .rim {
    fill: var(--tray);
  }
  .floor {
    fill: var(--tray-floor);
  }
  .grip {
    stroke: var(--tray-floor);
    stroke-width: 3;
  }
  .place {
    fill: none;
    stroke: var(--tray);
    stroke-width: 1.5;
  }
  .crust {
    fill: var(--crust);
  }
  .sugar {
    fill: var(--sugar);
  }
  path {
    fill: none;
    stroke: var(--crust);
    stroke-linecap: round;
    stroke-width: 1.3;
  }
  .concha {
    opacity: 0;
    transition: opacity 0.35s;
  }
  .baked {
    opacity: 1;
  }
  .baking .concha {
    animation: bake 2.2s infinite;
  }
  @keyframes bake {
    15%,
    60% {
      opacity: 1;
    }
  }
</style>
