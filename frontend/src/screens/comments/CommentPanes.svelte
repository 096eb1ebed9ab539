<!-- @component The list beside the selected comment, filling what is left of the window. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n/comments';
  import { clearFilter, narrowing } from '../../shell/filter.svelte';
  import Button from '../../ui/Button.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Chips from './Chips.svelte';
  import type { CommentEditor } from './editor.svelte';
  import SelectedComment from './SelectedComment.svelte';
  import Legend from './Legend.svelte';
  import Row from './Row.svelte';
  import VirtualList from './VirtualList.svelte';

  let { editor }: { editor: CommentEditor } = $props();
  let list = $state<VirtualList>();
  let selected = $state<SelectedComment>();

  const { pages } = $derived(editor);
  const reviewDone = $derived(Object.keys(pages.filter ?? {}).join() === 'review');

  $effect(() => {
    if (pages.filter) untrack(() => list?.rewind());
  });

  function showAll() {
    clearFilter();
    narrowing.current = {};
  }

  export const focus = () => list?.focus();
  export const addMention = () => selected?.pickMention();
  export const nextMention = () => selected?.nextMention();
</script>

<div class={['panes', { whole: !editor.current }]}>
  <div class="list">
    <div class="heading">
      <p class="small" role="status"><strong>{pages.filter && t.count(pages.total)}</strong></p>
      <Chips />
      {#if pages.stale}<p class="small soft">{t.stale}</p>{/if}
    </div>
    {#if pages.total > 0}
      <VirtualList
        label={t.title}
        count={pages.total}
        rowHeight={72}
        selected={editor.leftList ? undefined : editor.index}
        onselect={editor.select}
        onview={(first, last) => pages.view(first, last)}
        bind:this={list}
      >
        {#snippet row(index)}<Row comment={pages.at(index)} filter={pages.filter} />{/snippet}
      </VirtualList>
    {:else if pages.filter}
      <div class="none">
        <h2>{reviewDone ? t.nothingToReview : t.noMatch}</h2>
        <p class="soft small">{reviewDone ? t.whatReviewIs : t.noMatchLead}</p>
        <Button onclick={showAll}>{t.showAll}</Button>
      </div>
    {:else if !pages.loading.error}
      <Loading />
    {/if}
  </div>
  {#if editor.current}<SelectedComment {editor} comment={editor.current} bind:this={selected} />{/if}
  <Legend {editor} />
</div>

<style>
  .panes {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 23.5rem;
    min-height: 18rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  /* In a low window the page scrolls, so that the button that confirms stays in sight. */
  @media (height < 600px) {
    .panes {
      min-height: 24.5rem;
    }
  }
  .whole {
    grid-template-columns: minmax(0, 1fr);
  }
  .list {
    display: flex;
    flex-direction: column;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.375rem;
    min-height: 2.5rem;
    padding: 0.375rem 1rem;
    border-bottom: 1px solid var(--line);
  }
  .heading p {
    margin-right: 0.25rem;
  }
  .none {
    display: grid;
    justify-items: center;
    gap: 0.625rem;
    max-width: 26rem;
    margin: auto;
    padding: 1rem;
    text-align: center;
  }
</style>
