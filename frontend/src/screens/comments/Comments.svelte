<!-- @component Every comment: found, read and corrected. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { onDestroy } from 'svelte';
  import { call } from '../../api/client';
  import { poll, query } from '../../api/requests.svelte';
  import type { Filter } from '../../api/types.gen';
  import { t } from '../../i18n/comments';
  import { app } from '../../shell/app';
  import { catalog } from '../../shell/catalog.svelte';
  import { onChange } from '../../shell/changes.svelte';
  import { filter, narrowing } from '../../shell/filter.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Page from '../../ui/Page.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import ExportMenu from '../export/ExportMenu.svelte';
  import FilterBar from '../results/FilterBar.svelte';
  import { CommentEditor } from './editor.svelte';
  import Finder from './Finder.svelte';
  import { handleKey } from './keys';
  import { narrow } from './narrow';
  import CommentPanes from './CommentPanes.svelte';

  const agreement = query(() => call('corrections/agreement', {}));
  const review = query(() => call('results/comments', { review: true, offset: 0, limit: 0 }));
  const editor = new CommentEditor(() => Promise.all([agreement.reload(), review.reload()]));

  const sentHere = Object.keys(narrowing.current).length > 0;
  const shown: Filter = $derived(
    Object.fromEntries(Object.entries({ ...filter, ...narrowing.current }).filter(([, set]) => set)),
  );
  let finder = $state<Finder>();
  let panes = $state<CommentPanes>();

  const screen = {
    search: () => finder?.focus(),
    addMention: () => panes?.addMention(),
    nextMention: () => panes?.nextMention(),
  };

  void catalog.reload();
  $effect(() => editor.open(shown));
  poll(async () => editor.pages.stale && editor.refresh(), 2000);
  onChange(editor.refresh);
  onDestroy(() => (narrowing.current = {}));
</script>

<svelte:window onkeydown={(event) => handleKey(event, editor, screen)} />

{#if !app().has_comments}
  <Page title={t.title}>
    <Empty title={t.emptyTitle} lead={t.emptyLead}><Button kind="primary" href="#import">{t.importFile}</Button></Empty>
  </Page>
{:else}
  <Page title={t.title} fill>
    {#snippet actions()}
      {#if sentHere}<Button kind="quiet" icon={ArrowLeft} onclick={() => history.back()}>{t.back}</Button>{/if}
      <Segmented
        label={t.view}
        value={shown.review ? 'review' : 'all'}
        options={{ all: t.all, review: t.reviewCount(review.value?.total ?? 0) }}
        onchange={(view) => narrow({ review: view === 'review' })}
      />
      <ExportMenu filter={shown} />
    {/snippet}
    <Finder onleave={() => panes?.focus()} bind:this={finder} />
    <div><FilterBar /></div>
    <Failure error={editor.saving.error} />
    <Failure error={catalog.error} retry={catalog.reload} />
    <Failure error={editor.pages.loading.error} retry={() => editor.open({ ...shown })} />
    <CommentPanes {editor} bind:this={panes} />
    <p class="agreement soft">
      {#if agreement.value}{agreement.value.base > 0 ? t.agreement(agreement.value) : t.noAgreement}{/if}
    </p>
  </Page>
{/if}

<style>
  /* Its line is kept while it loads, so that the list does not shrink under her. */
  .agreement {
    min-height: 1.5em;
    line-height: 1.5;
    font-size: 0.75rem;
  }
</style>
