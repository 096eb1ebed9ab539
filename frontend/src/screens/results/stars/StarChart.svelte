<!-- @component The mean stars of each period. One with no ratings is a gap, and not a zero. -->
<script lang="ts">
  import type { PeriodStars, Stars } from '../../../api/types.gen';
  import { number } from '../../../i18n/format';
  import { t as results } from '../../../i18n/results';
  import { mean, t } from '../../../i18n/stars';
  import { app } from '../../../shell/app';
  import { openComments } from '../../../shell/filter.svelte';
  import type { Axis, Plot } from '../charts/series';
  import TimeChart from '../charts/TimeChart.svelte';

  let { stars }: { stars: Stars } = $props();

  const caveats = $derived([
    stars.out_of_period > 0 && t.outOfPeriod(stars.out_of_period),
    stars.periods.some(({ few }) => few) && t.tooFew,
  ]);
  const axis: Axis<PeriodStars> = $derived({
    title: results.units[stars.period_unit],
    label: ({ name }) => name,
    filter: ({ filter }) => filter,
  });
  const plot: Plot<PeriodStars> = $derived({
    kind: 'line',
    steps: stars.periods,
    series: [
      { name: t.mean, token: '--star', value: (period) => (period.ratings > 0 && !period.few ? period.mean : NaN) },
    ],
    range: { min: 1, max: 5 },
    format: (value) => (Number.isNaN(value) ? '–' : mean(value)),
    tick: (value) => number(value),
    open: app().has_comments ? openComments : undefined,
  });
</script>

<TimeChart title={t.meanBy[stars.period_unit]} lead={caveats.filter(Boolean).join(' ')} {axis} {plot} />
