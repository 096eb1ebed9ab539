<!-- @component The rows behind one number of a preview, which lists only the first of `all`. -->
<script lang="ts">
  import { t } from '../../../i18n/preview';
  import Notice from '../../../ui/Notice.svelte';
  import PagedDialog from '../../../ui/PagedDialog.svelte';
  import RowTable, { type Row } from '../rows/RowTable.svelte';

  let { title, listed, all, onclose }: { title: string; listed: Row[]; all: number; onclose: () => void } = $props();
</script>

<PagedDialog
  {title}
  total={listed.length}
  load={async ({ offset, limit }) => listed.slice(offset, offset + limit)}
  {onclose}
>
  {#snippet children(rows)}
    {#if all > listed.length}<Notice>{t.onlyFirst(listed.length, all)}</Notice>{/if}
    <RowTable label={title} {rows} />
  {/snippet}
</PagedDialog>
