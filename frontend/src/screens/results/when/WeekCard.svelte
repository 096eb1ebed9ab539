<!-- @component The week by the measure that she chooses, and what is left out of it. -->
<script lang="ts" module>
  // It outlives the card, so that she comes back from the comments to the measure she left.
  let chosen = $state<string>();
</script>

<script lang="ts">
  import type { FilterChoices, When } from '../../../api/types.gen';
  import { slotName, t } from '../../../i18n/when';
  import Card from '../../../ui/Card.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import DayBars from './DayBars.svelte';
  import HourGrid from './HourGrid.svelte';
  import { measures } from './measures';

  let { when, choices }: { when: When; choices: FilterChoices } = $props();

  const { sales, orders, complaints } = $derived(measures());
  const offered = $derived({
    ...(choices.has_orders && choices.has_amounts && { sales }),
    ...(choices.has_orders && { orders }),
    ...(choices.has_comments && { complaints }),
  });
  const all = $derived(Object.entries(offered));
  const [key, measure] = $derived(all.find(([key]) => key === chosen) ?? all[0] ?? ['complaints', complaints]);
  const timed = $derived(when.hours.length > 0);

  const lead = $derived.by(() => {
    if (measure === complaints) return timed ? t.complaintsLead : t.complaintsByDayLead;
    const cells = timed ? when.hours.flatMap(({ days }) => days) : when.week;
    const best = cells.reduce((best, next) => (measure.size(next) > measure.size(best) ? next : best));
    const figure = measure === orders ? t.orders(best.orders) : measure.text(best);
    return measure.size(best) > 0 ? t.best(slotName(best.filter), figure) : undefined;
  });
  const notes = $derived(
    [
      when.approximate > 0 && t.approximate(when.approximate),
      when.undated > 0 && t.undated(when.undated),
      timed && when.untimed > 0 && t.untimed(when.untimed),
      when.reviews > 0 && t.written,
    ].filter(Boolean),
  );
</script>

<Card title={timed ? t.byHour : t.byDay} {lead}>
  {#snippet actions()}
    {#if all.length > 1}
      {const options = $derived(Object.fromEntries(all.map(([key, { name }]) => [key, name])))}
      <Segmented label={t.measure} value={key} {options} onchange={(next) => (chosen = next)} />
    {/if}
  {/snippet}
  {#if timed}<HourGrid {when} {measure} />{:else}<DayBars week={when.week} {measure} />{/if}
  {#if notes.length > 0}<p class="soft small">{notes.join(' ')}</p>{/if}
</Card>
