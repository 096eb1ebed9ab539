<script lang="ts">
  import type { Import, Outcome } from '../../../api/types.gen';
  import { t } from '../../../i18n/importing';
  import { app } from '../../../shell/app';
  import { go } from '../../../shell/route';
  import Button from '../../../ui/Button.svelte';
  import Card from '../../../ui/Card.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import RepeatsNotice from '../../repeats/RepeatsNotice.svelte';
  import { flow } from '../flow.svelte';
  import Absent from '../rows/Absent.svelte';
  import Outcomes from '../rows/Outcomes.svelte';
  import RowsDialog from '../rows/RowsDialog.svelte';
  import SumCheck from '../rows/SumCheck.svelte';
  import Rack from './Rack.svelte';

  let { record }: { record: Import } = $props();

  const next = $derived(app().files[0]);
  const saved = $derived(record.added + record.updated + record.removed > 0);
  const title = $derived.by(() => {
    if (saved) return t.done[record.kind];
    return record.unchanged > 0 ? t.nothingNew : t.nothingSaved[record.kind];
  });

  let opened = $state.raw<{ outcome: Outcome; rows: number }>();
  const open = (outcome: Outcome, rows: number) => (opened = { outcome, rows });

  function leaveFor(section: string) {
    go(section);
    flow.clearProgress();
  }
</script>

<Page {title} eyebrow={record.file} lead={t.accounted(record.rows)}>
  <Outcomes counts={record} onopen={open} />
  {#if record.rejected > 0}
    <Notice mood="caution" title={t.toFix(record.rejected)}>
      {t.toFixLead}
      {#snippet actions()}<Button onclick={() => open('rejected', record.rejected)}>{t.seeWhy}</Button>{/snippet}
    </Notice>
  {/if}
  {#if record.kind === 'orders'}<RepeatsNotice {record} />{/if}
  <SumCheck sum={record.sum_cents} stated={record.stated_cents} />
  {#if record.removed > 0}<Notice>{t.removed(record.removed)}</Notice>{/if}
  <Absent {record} ondecided={flow.amend} />
  {#if saved}
    <Card title={t.trays(record.chunks)}><Rack trays={record.chunks} filled={1} /></Card>
  {/if}

  {#snippet footer()}
    {#if next}
      <p class="soft small">{t.waits(next.name)}</p>
      <Button kind="primary" main onclick={flow.clearProgress}>{t.next(next.turn, next.of)}</Button>
    {:else if !saved && record.unchanged === 0}
      <Button kind="primary" main onclick={flow.clearProgress}>{t.another}</Button>
    {:else}
      <Button kind="quiet" onclick={flow.clearProgress}>{t.another}</Button>
      {#if app().has_comments}
        <Button onclick={() => leaveFor('classify')}>{t.seeCost}</Button>
      {/if}
      <Button kind="primary" main onclick={() => leaveFor('results')}>{t.seeResults}</Button>
    {/if}
  {/snippet}
</Page>

{#if opened}<RowsDialog id={record.id} {...opened} onclose={() => (opened = undefined)} />{/if}
