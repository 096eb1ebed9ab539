<script lang="ts">
  import { call } from '../../api/client';
  import { Action, poll, query } from '../../api/requests.svelte';
  import type { Undo } from '../../api/types.gen';
  import { t } from '../../i18n/history';
  import { openAlerts } from '../../shell/alerts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { flow } from '../import/flow.svelte';
  import AlertEntry from './AlertEntry.svelte';
  import BatchEntry from './BatchEntry.svelte';
  import EventEntry from './EventEntry.svelte';
  import ImportEntry from './ImportEntry.svelte';
  import { timeline, type Happening } from './timeline';
  import UndoDialog from './UndoDialog.svelte';

  const pageSize = 50;

  const history = query(() => call('history/list', {}));
  poll(history.reload, 5000);
  const dismissing = new Action();

  let kind = $state<Happening['kind'] | 'all'>('all');
  let limit = $state(pageSize);
  let confirming = $state(false);
  let undone = $state.raw<Undo>();

  const all = $derived(history.value ? timeline(history.value) : []);
  const chosen = $derived(all.filter((happening) => kind === 'all' || happening.kind === kind));
  const undoable = $derived(flow.running.busy ? 0 : history.value?.undoable);

  const dismiss = (alert: number) =>
    dismissing.run(async () => {
      openAlerts.set(await call('alerts/dismiss', { alert }));
      await history.reload();
    });

  function showUndone(undo: Undo) {
    undone = undo;
    void history.reload();
  }

  // A receipt left on the import screen would still ask what she has just decided here.
  function showDecided() {
    flow.clearProgress();
    void history.reload();
  }
</script>

<Page title={t.title} lead={t.lead}>
  {#snippet actions()}
    {#if all.length > 0}
      <Segmented label={t.show} value={kind} options={t.kinds} onchange={(value) => (kind = value)} />
    {/if}
  {/snippet}
  <Failure error={history.error} retry={history.reload} />
  <Failure error={dismissing.error} />
  {#if undone}<Notice mood="good">{t.undone(undone.file)}</Notice>{/if}
  {#if all.length > 0}
    <Card>
      {#if chosen.length === 0}<p class="soft">{t.noneOfKind}</p>{/if}
      <ol hidden={chosen.length === 0}>
        {#each chosen.slice(0, limit) as happening (`${happening.kind} ${happening.record.id}`)}
          {#if happening.kind === 'import'}
            <ImportEntry
              record={happening.record}
              onundo={happening.record.id === undoable ? () => (confirming = true) : undefined}
              onchange={showDecided}
            />
          {:else if happening.kind === 'batch'}
            <BatchEntry record={happening.record} />
          {:else if happening.kind === 'event'}
            <EventEntry record={happening.record} />
          {:else}
            <AlertEntry
              record={happening.record}
              about={history.value?.imports.find(({ id }) => id === happening.record.import)}
              ondismiss={() => dismiss(happening.record.id)}
            />
          {/if}
        {/each}
      </ol>
      {#if chosen.length > limit}<div><Button onclick={() => (limit += pageSize)}>{t.earlier}</Button></div>{/if}
    </Card>
  {:else if history.value}
    <Empty title={t.emptyTitle} lead={t.emptyLead}>
      <Button kind="primary" href="#import">{t.firstImport}</Button>
    </Empty>
  {:else if !history.error}
    <Loading />
  {/if}
</Page>

{#if confirming}<UndoDialog onclose={() => (confirming = false)} onundone={showUndone} />{/if}

<style>
  ol {
    padding: 0;
    list-style: none;
  }
</style>
