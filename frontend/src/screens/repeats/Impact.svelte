<!-- @component An incident in four numbers, and its rows over time. -->
<script lang="ts">
  import type { Bar, IncidentAnalysis } from '../../api/types.gen';
  import { day, money, month, number } from '../../i18n/format';
  import { t } from '../../i18n/repeats';
  import Stats from '../../ui/Stats.svelte';
  import type { Axis, Plot } from '../results/charts/series';
  import TimeChart from '../results/charts/TimeChart.svelte';

  let { study }: { study: IncidentAnalysis } = $props();

  const stats = $derived([
    { label: t.orders, value: number(study.orders) },
    { label: t.extraRows, value: number(study.extra_rows) },
    study.customers === 0 && study.orders > 0
      ? { label: t.customers, value: '—', note: t.noPhones }
      : { label: t.customers, value: number(study.customers) },
    study.overstated_cents === null
      ? { label: t.overstated, value: '—', note: t.noAmounts }
      : { label: t.overstated, value: money(study.overstated_cents) },
  ]);

  const plot: Plot<Bar> = $derived({
    kind: 'bar',
    steps: study.bars,
    format: number,
    series: [
      { name: t.realOrders, token: '--tone-positivo', value: (bar) => bar.orders },
      { name: t.extraRows, token: '--tone-negativo', value: (bar) => bar.copies },
    ],
  });

  const axis: Axis<Bar> = $derived({
    title: t.when,
    label({ start }, length) {
      if (start.includes(':')) return start;
      return start.length === 'yyyy-mm'.length ? month(start, length) : day(start);
    },
  });
</script>

<Stats {stats} />
{#if study.bars.length > 1}<TimeChart title={t.chart} lead={t.chartLead} {plot} {axis} />{/if}
