<!-- @component The rows behind one number of a receipt. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import type { Outcome } from '../../../api/types.gen';
  import { t } from '../../../i18n/rows';
  import PagedDialog from '../../../ui/PagedDialog.svelte';
  import RowTable from './RowTable.svelte';

  let { id, outcome, rows, onclose }: { id: number; outcome: Outcome; rows: number; onclose: () => void } = $props();
</script>

<PagedDialog
  title={t.groups[outcome]}
  total={rows}
  load={(page) => call('import/rows', { import: id, outcome, ...page })}
  {onclose}
>
  {#snippet children(page)}<RowTable label={t.groups[outcome]} rows={page} />{/snippet}
</PagedDialog>
