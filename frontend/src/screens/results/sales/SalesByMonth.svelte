<script lang="ts">
  import type { FilterChoices, MonthFigures } from '../../../api/types.gen';
  import { money, month, number, roundMoney } from '../../../i18n/format';
  import { t } from '../../../i18n/sales';
  import Segmented from '../../../ui/Segmented.svelte';
  import MonthChart from '../charts/MonthChart.svelte';
  import type { Plot, Series } from '../charts/series';

  let { months, choices, open }: { months: MonthFigures[]; choices: FilterChoices; open: Plot['open'] } = $props();

  type Measure = 'sales' | 'orders' | 'ticket' | 'customers';

  const series = (name: string, value: Series['value'], token = '--crust') => ({ name, value, token });
  const amounts = { format: money, tick: roundMoney };
  const plots: Record<Measure, Omit<Plot, 'steps'>> = $derived({
    sales: { kind: 'bar', ...amounts, series: [series(t.sales, (figures) => figures.sales_cents)] },
    orders: { kind: 'bar', format: number, series: [series(t.orders, (figures) => figures.orders)] },
    ticket: { kind: 'bar', ...amounts, series: [series(t.ticket, (figures) => figures.ticket_cents)] },
    customers: {
      kind: 'bar',
      format: number,
      series: [
        series(t.returning, (figures) => figures.returning),
        series(t.firstTime, (figures) => figures.customers - figures.returning, '--tone-neutro'),
      ],
    },
  });
  const offered = $derived({
    ...(choices.has_amounts && { sales: t.sales }),
    orders: t.orders,
    ...(choices.has_amounts && { ticket: t.ticket }),
    ...(choices.has_customers && { customers: t.customers }),
  });

  let chosen = $state<Measure>();
  const measure = $derived(chosen ?? (choices.has_amounts ? 'sales' : 'orders'));
  const plot = $derived({ ...plots[measure], steps: months, open });

  const height = (figures: MonthFigures) => plot.series.reduce((sum, { value }) => sum + value(figures), 0);
  const best = $derived(months.reduce((best, next) => (height(next) > height(best) ? next : best)));
</script>

<MonthChart title={t.byMonth} lead={t.best(month(best.month), plot.format(height(best)))} {plot}>
  {#snippet actions()}
    <Segmented label={t.measure} value={measure} options={offered} onchange={(next) => (chosen = next)} />
  {/snippet}
</MonthChart>
