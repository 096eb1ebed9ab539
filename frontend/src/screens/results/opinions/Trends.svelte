<!-- @component Tones and topics over the months, or over longer periods in a shop with few comments. -->
<script lang="ts">
  import type { PeriodFigures, PeriodUnit } from '../../../api/types.gen';
  import { number } from '../../../i18n/format';
  import { t } from '../../../i18n/results';
  import { t as when } from '../../../i18n/when';
  import { openComments } from '../../../shell/filter.svelte';
  import { topicName, topics } from '../../../shell/topics.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import type { Axis, Series } from '../charts/series';
  import TimeChart from '../charts/TimeChart.svelte';
  import { tones } from './tones';

  let { periods, unit, leftOut }: { periods: PeriodFigures[]; unit: PeriodUnit; leftOut: number } = $props();

  const lead = $derived(leftOut > 0 ? when.outOfPeriods(leftOut) : undefined);

  const colours = 6;
  const points = ['circle', 'rect', 'triangle', 'rectRot'] as const;

  let chosen = $state<keyof typeof t.counts>();
  const hasComplaints = $derived(periods.some((period) => period.topics.some(({ negative }) => negative > 0)));
  const counted = $derived(chosen ?? (hasComplaints ? 'negative' : 'labelled'));

  const byTone: Series<PeriodFigures>[] = $derived(
    tones().map(({ name, token, tone, count }) => ({
      name,
      token,
      value: (period) => period[count],
      narrowing: { tone },
    })),
  );

  // A topic keeps its colour and its point, whatever the filter.
  const byTopic = $derived(
    topics.all
      .map(({ key }, place): Series<PeriodFigures> => ({
        name: topicName(key),
        token: `--series-${place % colours}`,
        point: points[place % points.length],
        value: (period) => period.topics.find(({ topic }) => topic === key)?.[counted] ?? 0,
        narrowing: { topic: key, tone: tones().find(({ count }) => count === counted)?.tone },
      }))
      .filter(({ value }) => periods.some(value)),
  );
  const shared = $derived({ steps: periods, format: number, open: openComments });
  const axis: Axis<PeriodFigures> = $derived({
    title: t.units[unit],
    label: ({ name }) => name,
    filter: ({ filter }) => filter,
  });
</script>

<TimeChart title={t.topicsBy[unit]} {lead} {axis} plot={{ ...shared, kind: 'line', series: byTopic }}>
  {#snippet actions()}
    <Segmented label={t.counted} value={counted} options={t.counts} onchange={(next) => (chosen = next)} />
  {/snippet}
</TimeChart>
<TimeChart title={t.toneBy[unit]} {lead} {axis} plot={{ ...shared, kind: 'bar', series: byTone }} />
