<script lang="ts">
  import Send from '@lucide/svelte/icons/send';
  import type { Batch } from '../../api/types.gen';
  import { t as doctor } from '../../i18n/doctor';
  import { usd } from '../../i18n/format';
  import { t } from '../../i18n/history';
  import { t as waiting } from '../../i18n/waiting';
  import Button from '../../ui/Button.svelte';
  import { badgeOf } from '../classify/waiting/badge';
  import Entry from './Entry.svelte';

  let { record }: { record: Batch } = $props();

  const title = $derived(record.probe ? doctor.inHistory : t.batch(record.requests));
  const badge = $derived(badgeOf(record));
  const collected = $derived(record.state === 'collected');
  const summary = $derived.by(() => {
    const estimate = usd(record.estimate_usd);
    const price = collected ? t.cost(usd(record.cost_usd), estimate) : t.estimate(estimate);
    return [price, record.cancelled && waiting.cancelled, record.resent && waiting.resent].filter(Boolean).join(' · ');
  });
</script>

<Entry icon={Send} {title} at={record.sent_at} status={badge.text} mood={badge.mood} {summary}>
  {#snippet actions()}
    {#if !collected && !record.resent}
      <Button href={record.probe ? '#settings' : '#classify'}>{t.review}</Button>
    {/if}
  {/snippet}
</Entry>
