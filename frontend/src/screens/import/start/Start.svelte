<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { t as backup } from '../../../i18n/backup';
  import { t as importing } from '../../../i18n/importing';
  import { t } from '../../../i18n/start';
  import { app } from '../../../shell/app';
  import Button from '../../../ui/Button.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import TextButton from '../../../ui/TextButton.svelte';
  import Tray from '../../../ui/Tray.svelte';
  import { restoring } from '../../settings/backup/restoring.svelte';
  import HeldSheets from '../../sheets/HeldSheets.svelte';
  import LinkCard from '../../sheets/LinkCard.svelte';
  import { flow } from '../flow.svelte';
  import Held from './Held.svelte';
  import Promises from './Promises.svelte';
  import RunFailure from './RunFailure.svelte';
  import Unfinished from './Unfinished.svelte';

  const { unfinished, has_orders, sample } = $derived(app());
  const next = $derived(app().files[0]);
  const firstUse = $derived(!has_orders && !unfinished && !sample);
  const heading = $derived.by(() => {
    if (unfinished) return { title: t.titleUnfinished, lead: t.leadUnfinished };
    return has_orders ? { title: t.titleAgain, lead: t.leadAgain } : { title: t.title, lead: t.lead };
  });
</script>

<Page {...heading}>
  <Failure error={flow.picking.error ?? flow.running.error} />
  {#if flow.progress?.failure}<RunFailure failure={flow.progress.failure} />{/if}
  {#if unfinished}
    <Unfinished record={unfinished} />
  {:else if flow.progress && !flow.progress.import && !flow.progress.failure}
    <Notice>
      {t.pausedEarly}
      {#snippet actions()}<Button onclick={flow.resume}>{t.resume}</Button>{/snippet}
    </Notice>
  {:else if next}
    <Notice>
      {importing.waits(next.name)}
      {#snippet actions()}<Button onclick={flow.clearProgress}>{importing.next(next.turn, next.of)}</Button>{/snippet}
    </Notice>
  {/if}
  {#if !sample}<Held /><HeldSheets />{/if}
  <div class="ways">
    <div class={['drop', { second: unfinished }]}>
      {#if !unfinished}<Tray filled={7 / 12} width={176} baking={flow.picking.busy} />{/if}
      <div>
        <h2>{t.drop}</h2>
        <p class="soft">{t.formats}</p>
      </div>
      <div class="cluster">
        <Button
          kind={unfinished ? 'secondary' : 'primary'}
          main={!unfinished}
          icon={FolderOpen}
          busy={flow.picking.busy}
          onclick={flow.choose}
        >
          {t.choose}
        </Button>
        {#if !sample}<Button kind="quiet" onclick={flow.enterSample}>{t.trySample}</Button>{/if}
      </div>
      {#if firstUse}
        <p class="soft small">{t.newComputer} <TextButton onclick={restoring.choose}>{backup.choose}</TextButton></p>
        <Failure error={restoring.picking.error} />
      {/if}
    </div>
    {#if !sample}<LinkCard />{/if}
  </div>
  <Promises />
</Page>

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem;
  }
  .drop {
    flex: 1 1 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1.375rem;
    min-height: min(100vh - 18.5rem, 36rem);
    padding: 1.5rem;
    border: 1.5px dashed color-mix(in srgb, var(--line-strong) 65%, var(--line));
    border-radius: 1.25rem;
    background: var(--surface);
    text-align: center;
  }
  .cluster {
    justify-content: center;
  }
  .second {
    min-height: 28vh;
    background: none;
  }
  h2 {
    margin-bottom: 0.375rem;
    font-size: 1.4rem;
  }
</style>
