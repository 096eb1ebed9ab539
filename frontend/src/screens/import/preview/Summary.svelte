<!-- @component What was understood of a file, in one sentence. -->
<script lang="ts">
  import type { Preview } from '../../../api/types.gen';
  import { money, monthInSentence } from '../../../i18n/format';
  import { t } from '../../../i18n/summary';

  let { preview, unsure }: { preview: Preview; unsure: boolean } = $props();

  const { count, first_date: first, last_date: last, amount_header: amountHeader } = $derived(preview.summary);
  const what = $derived.by(() => {
    if (preview.kind === 'reviews') return t.reviews(count);
    return amountHeader ? t.sales(count) : t.orders(count);
  });
  const when = $derived.by(() => {
    if (!first) return '';
    const [from, to] = [monthInSentence(first), monthInSentence(last)];
    if (from === to) return t.during(to);
    const sameYear = first.slice(0, 4) === last.slice(0, 4);
    return t.between(sameYear ? monthInSentence(first, { withYear: false }) : from, to);
  });
  const origin = $derived.by(() => {
    const quantity = preview.amounts === 'unit' && preview.columns.find(({ field }) => field === 'quantity');
    return t.fromColumn(amountHeader) + (quantity ? t.timesQuantity(quantity.header) : '');
  });
</script>

<p role="status">
  {unsure ? t.soFar : ''}
  <strong>{what}</strong>{when}{#if amountHeader}, <strong>{money(preview.sum_cents)}</strong>{origin}{/if}.
</p>

<style>
  p {
    font-size: var(--text-large);
    overflow-wrap: anywhere;
  }
</style>
