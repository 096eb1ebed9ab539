<script lang="ts">
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import type { Preview } from '../../../api/types.gen';
  import { t } from '../../../i18n/preview';
  import Card from '../../../ui/Card.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import RowTable from '../rows/RowTable.svelte';
  import SumCheck from '../rows/SumCheck.svelte';

  let { preview }: { preview: Preview } = $props();
</script>

<Card title={t.rows} lead={preview.continues ? t.rowsToCome : t.rowsLead}>
  {#if preview.redacted > 0}<Notice icon={ShieldCheck}>{t.redacted(preview.redacted)} {t.canSlip}</Notice>{/if}
  <RowTable label={t.rows} rows={preview.examples} />
  {#if preview.stated_cents !== null}<SumCheck sum={preview.sum_cents} stated={preview.stated_cents} />{/if}
</Card>
