<!-- @component The stored rows that an import's file no longer holds, for her to keep or remove. -->
<script lang="ts">
  import { call, type Page } from '../../../api/client';
  import { Action, query } from '../../../api/requests.svelte';
  import type { Import } from '../../../api/types.gen';
  import { t } from '../../../i18n/importing';
  import { appState } from '../../../shell/app';
  import Button from '../../../ui/Button.svelte';
  import Card from '../../../ui/Card.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import PagedDialog from '../../../ui/PagedDialog.svelte';
  import RowTable from './RowTable.svelte';

  let { record, ondecided }: { record: Import; ondecided: (record: Import) => unknown } = $props();

  const limit = 5;
  const title = $derived(t.absent(record.absent));
  const load = async (page: Page) =>
    (await call('import/absent', { import: record.id, ...page })).map((values) => ({ values }));
  const first = query(async () => (record.absent > 0 ? load({ offset: 0, limit }) : []));
  const deciding = new Action();
  let open = $state(false);

  const decide = (remove: boolean) =>
    deciding.run(async () => {
      ondecided(await call('import/decide-absent', { import: record.id, remove }));
      await appState.reload();
    });
</script>

{#if record.absent > 0}
  <Card {title} lead={t.absentLead}>
    <Failure error={deciding.error ?? first.error} />
    {#if first.value}<RowTable label={title} rows={first.value} />{/if}
    <div class="cluster">
      <Button disabled={deciding.busy} onclick={() => decide(true)}>{t.remove(record.absent)}</Button>
      <Button disabled={deciding.busy} onclick={() => decide(false)}>{t.keep(record.absent)}</Button>
      {#if record.absent > limit}
        <Button kind="quiet" onclick={() => (open = true)}>{t.seeAll(record.absent)}</Button>
      {/if}
    </div>
  </Card>
{/if}

{#if open}
  <PagedDialog {title} total={record.absent} {load} onclose={() => (open = false)}>
    {#snippet children(rows)}<RowTable label={title} {rows} />{/snippet}
  </PagedDialog>
{/if}
