<!-- @component One comment in the list, or its outline while its page is on the way. -->
<script lang="ts">
  import type { Comment, Filter } from '../../api/types.gen';
  import { t } from '../../i18n/comments';
  import { t as common } from '../../i18n/common';
  import { roughDay } from '../../i18n/format';
  import { t as stars } from '../../i18n/stars';
  import { problemName } from '../../shell/catalog.svelte';
  import { topicName } from '../../shell/topics.svelte';
  import StarRow from '../../ui/StarRow.svelte';
  import Highlighted from './Highlighted.svelte';
  import LabelAuthor from './LabelAuthor.svelte';
  import { excerpt } from './matches';
  import { soughtMention } from './mentions';
  import ToneIcon from './ToneIcon.svelte';

  let { comment, filter }: { comment: Comment | undefined; filter?: Filter } = $props();

  const search = $derived(filter?.search);
  const sought = $derived(comment && soughtMention(comment, filter));
  const named = $derived(new Set(comment?.mentions.flatMap(({ problem }) => (problem ? [problemName(problem)] : []))));
</script>

<div class="row">
  {#if comment}
    <div>
      <p class="text"><Highlighted text={excerpt(comment.text, search, sought?.start)} {search} /></p>
      <p class="facts soft">
        {#if comment.stars}<StarRow stars={comment.stars} label={stars.stars(comment.stars)} />{/if}
        {#if named.size > 0}<strong>{[...named].join(' · ')}</strong>{/if}
        <span>
          {[comment.date && roughDay(comment.date, comment.date_precision), comment.product, comment.channel]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </p>
    </div>
    <div class="label">
      {#if comment.topic && comment.tone}
        <p class="topic" title={t.tones[comment.tone]}>
          <ToneIcon tone={comment.tone} />
          <span>{topicName(comment.topic)}</span>
          <span class="unseen">{t.tones[comment.tone]}</span>
        </p>
      {/if}
      <LabelAuthor {comment} />
    </div>
  {:else}
    <div class="outline"><span class="unseen">{common.loading}</span></div>
  {/if}
</div>

<style>
  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6.75rem;
    align-items: center;
    gap: 0.75rem;
    height: 100%;
    padding-inline: 1rem;
  }
  .text {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.875rem;
    line-height: 1.4;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .facts {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-top: 0.125rem;
    font-size: 0.75rem;
  }
  strong {
    color: var(--accent);
  }
  /* However many problems there are, the date keeps its room. */
  .facts span {
    flex: 1 0 5.25rem;
  }
  .facts > *,
  .topic span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    gap: 0.1875rem;
  }
  .topic {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    max-width: 100%;
    font-size: var(--text-small);
    font-weight: 600;
  }
  .outline {
    width: 70%;
    height: 0.875rem;
    border-radius: 1rem;
    background: var(--sunken);
  }
</style>
