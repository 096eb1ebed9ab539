<!-- @component The ratings: their mean, their spread and how they went over time. -->
<script lang="ts">
  import type { Stars } from '../../../api/types.gen';
  import { mean, t } from '../../../i18n/stars';
  import Card from '../../../ui/Card.svelte';
  import StarRow from '../../../ui/StarRow.svelte';
  import Evidence from '../problems/Evidence.svelte';
  import Spread from './Spread.svelte';
  import StarChart from './StarChart.svelte';

  let { stars }: { stars: Stars } = $props();
</script>

<div class="pair">
  <Card title={t.title}>
    <div class="halves">
      <div class="mean">
        <p><span class="display">{mean(stars.mean)}</span> <span class="soft">{t.outOfFive}</span></p>
        <StarRow stars={stars.mean} label="{mean(stars.mean)} {t.outOfFive}" size={20} />
        <p class="soft small">{t.inRatings(stars.ratings)}</p>
      </div>
      <Spread {stars} />
    </div>
    <Evidence trend={stars.trend} riseIsGood />
  </Card>
  {#if stars.periods.length > 1}<StarChart {stars} />{/if}
</div>

<style>
  .halves {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: clamp(1rem, 6%, 3rem);
  }
  .mean {
    display: grid;
    justify-items: start;
    gap: 0.375rem;
  }
  .display {
    font-size: 2.75rem;
    line-height: 1;
  }
</style>
