<!-- @component Tones and topics over the months. -->
<script lang="ts">
  import type { MonthFigures } from '../../../api/types.gen';
  import { number } from '../../../i18n/format';
  import { t } from '../../../i18n/results';
  import { openComments } from '../../../shell/filter.svelte';
  import { topicName, topics } from '../../../shell/topics.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import MonthChart from '../charts/MonthChart.svelte';
  import type { Series } from '../charts/series';
  import { tones } from './tones';

  let { months }: { months: MonthFigures[] } = $props();

  const colours = 6;
  const points = ['circle', 'rect', 'triangle', 'rectRot'] as const;

  let counted = $state<keyof typeof t.counts>('negative');

  const byTone: Series[] = $derived(
    tones().map(({ name, token, tone, count }) => ({
      name,
      token,
      value: (month) => month[count],
      narrowing: { tone },
    })),
  );

  // A topic keeps its colour and its point, whatever the filter.
  const byTopic = $derived(
    topics.all
      .map(({ key }, place): Series => ({
        name: topicName(key),
        token: `--series-${place % colours}`,
        point: points[place % points.length],
        value: (month) => month.topics.find(({ topic }) => topic === key)?.[counted] ?? 0,
        narrowing: { topic: key, tone: tones().find(({ count }) => count === counted)?.tone },
      }))
      .filter(({ value }) => months.some(value)),
  );
  const shared = $derived({ steps: months, format: number, open: openComments });
</script>

<MonthChart title={t.topicsByMonth} plot={{ ...shared, kind: 'line', series: byTopic }}>
  {#snippet actions()}
    <Segmented label={t.counted} value={counted} options={t.counts} onchange={(next) => (counted = next)} />
  {/snippet}
</MonthChart>
<MonthChart title={t.toneByMonth} plot={{ ...shared, kind: 'bar', series: byTone }} />
