<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MonthFigures } from '../../../api/types.gen';
  import { month } from '../../../i18n/format';
  import { t } from '../../../i18n/results';
  import type { Axis, Plot } from './series';
  import TimeChart from './TimeChart.svelte';

  let chart: { title: string; lead?: string; plot: Plot; actions?: Snippet } = $props();

  const axis: Axis<MonthFigures> = $derived({
    title: t.units.month,
    label: (figures, length) => month(figures.month, length),
    filter: (figures) => figures.filter,
  });
</script>

<TimeChart {...chart} {axis} />
