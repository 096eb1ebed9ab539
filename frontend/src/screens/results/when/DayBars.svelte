<!-- @component A bar for each weekday, for data with no times. -->
<script lang="ts">
  import type { WhenCell } from '../../../api/types.gen';
  import { t } from '../../../i18n/when';
  import Figure from '../charts/Figure.svelte';
  import Ranking from '../charts/Ranking.svelte';
  import type { Measure } from './measures';

  let { week, measure }: { week: WhenCell[]; measure: Measure } = $props();

  const rows = $derived(week.map((cell, day) => ({ ...cell, name: t.weekdays[day] ?? '' })));
  const longest = $derived(Math.max(...week.map(measure.size)) || 1);
</script>

<Ranking {rows} few={rows.length} headings={[t.day, measure.name]}>
  {#snippet bar(row)}
    <div style:width="{(measure.size(row) / longest) * 100}%" style:background="var({measure.token})"></div>
  {/snippet}
  {#snippet numbers(row)}
    <td><Figure of={row.name} text={measure.text(row) || '–'} onclick={measure.opener(row)} /></td>
  {/snippet}
</Ranking>

<style>
  div {
    height: 1rem;
    border-radius: 0.25rem;
  }
</style>
