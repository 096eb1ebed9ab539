<!-- @component The chosen comment, whole, and the ways to correct it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Comment, CommentMention } from '../../api/types.gen';
  import { t } from '../../i18n/comments';
  import { roughDay } from '../../i18n/format';
  import { t as ratings } from '../../i18n/stars';
  import { topicName, topics } from '../../shell/topics.svelte';
  import Button from '../../ui/Button.svelte';
  import StarRow from '../../ui/StarRow.svelte';
  import Choice from './Choice.svelte';
  import EarlierOrders from './EarlierOrders.svelte';
  import { affectedCount, type CommentEditor } from './editor.svelte';
  import Key from './Key.svelte';
  import { toneKeys, topicKey } from './keys';
  import MentionPicker from './MentionPicker.svelte';
  import Mentions from './Mentions.svelte';
  import { soughtMention } from './mentions';
  import QuotedText from './QuotedText.svelte';
  import { selectedWords } from './quotes';
  import ToneIcon from './ToneIcon.svelte';

  let { editor, comment }: { editor: CommentEditor; comment: Comment } = $props();
  let text = $state<HTMLElement>();
  let mentions = $state<Mentions>();
  let pointed = $state.raw<CommentMention>();

  const label = $derived({ topic: comment.topic, tone: comment.tone, ...editor.draft });
  const hers = $derived(comment.labelled_by === 'owner');
  const others = $derived(affectedCount(comment) - 1);
  const facts = $derived([
    comment.of_review ? t.aReview : comment.order_id && t.order(comment.order_id),
    comment.date && roughDay(comment.date, comment.date_precision),
    comment.product,
    comment.channel,
    comment.branch,
  ]);
  const hint = $derived.by(() => {
    if (editor.leftList) return t.departed;
    if (!label.topic !== !label.tone) return label.topic ? t.nowTone : t.nowTopic;
    if (comment.contradicts) {
      const why = comment.tone === 'positivo' ? ratings.praiseWith : ratings.complaintWith;
      return why(ratings.stars(comment.stars ?? 0));
    }
    if (comment.review) return t.whyReview;
    return comment.labelled_by ? t.given[comment.labelled_by] : t.chooseBoth;
  });

  /** Asks what a mention says: the one given, or else a new one. */
  export function pickMention(mention?: CommentMention) {
    editor.picking = { mention, words: text && selectedWords(text, comment.text) };
    getSelection()?.removeAllRanges();
  }

  export const nextMention = () => mentions?.focusNext();

  function showMatch(quote: HTMLElement) {
    const match =
      editor.pages.filter && quote.querySelector<HTMLElement>(editor.pages.filter.search ? '.match' : '.pointed');
    if (match) quote.scrollTop = match.offsetTop - quote.clientHeight / 2;
  }
</script>

<section aria-label={t.selected}>
  {#key comment.line}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long one scrolls) -->
    <blockquote tabindex="0" {@attach showMatch}>
      <p class="text" bind:this={text}>
        <QuotedText
          {comment}
          pointed={pointed ?? soughtMention(comment, editor.pages.filter)}
          search={editor.pages.filter?.search}
        />
      </p>
      <p class="facts soft">
        {#if comment.stars}<StarRow stars={comment.stars} label={ratings.stars(comment.stars)} />{/if}
        {facts.filter(Boolean).join(' · ')}
      </p>
      <EarlierOrders line={comment.line} />
    </blockquote>
    <Mentions
      mentions={comment.mentions}
      onpick={pickMention}
      onremove={editor.removeMention}
      onpoint={(mention) => (pointed = mention)}
      bind:this={mentions}
    />
  {/key}
  <div class="controls">
    <p class="hint soft" aria-live="polite">{hint}</p>
    <div class="topics" role="group" aria-label={t.topic}>
      {#each topics.active as { key: topic }, position (topic)}
        <Choice
          name={topicName(topic)}
          key={topicKey(position)}
          chosen={topic === label.topic}
          onclick={() => editor.correct({ topic })}
        />
      {/each}
    </div>
    <div class="tones" role="group" aria-label={t.tone}>
      {#each toneKeys as [tone, key] (tone)}
        <Choice name={t.tones[tone]} {key} chosen={tone === label.tone} onclick={() => editor.correct({ tone })}>
          <ToneIcon {tone} />
        </Choice>
      {/each}
    </div>
    <label class={['small', { alone: others === 0 }]}>
      <input type="checkbox" aria-keyshortcuts="T" checked={editor.allEqual} onchange={editor.toggleAllEqual} />
      <span>
        {t.andEqual(others)}<span class="soft">, {comment.kept ? t.besidesHers(comment.kept) : t.inAllOrders}</span>
      </span>
      <Key name="T" silent />
    </label>
    <div class="cluster">
      <Button kind="primary" icon={Check} disabled={!comment.topic} onclick={editor.confirm}>
        {hers && !(editor.allEqual && others > 0) ? t.next : t.confirm}
      </Button>
      {#if hers}<Button kind="quiet" onclick={editor.withdraw}>{t.withdraw}</Button>{/if}
    </div>
  </div>
</section>

{#if editor.picking}
  {const span = $derived(editor.picking?.words ?? editor.picking?.mention)}
  <MentionPicker
    quote={span ? comment.text.slice(span.start, span.end) : ''}
    present={editor.picking.mention}
    onchoose={editor.chooseMention}
    onclose={() => (editor.picking = undefined)}
  />
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow-y: auto;
    border-left: 1px solid var(--line);
  }
  blockquote {
    position: relative;
    flex: 1 1 0;
    min-height: 4.5rem;
    padding: 0.75rem 1rem;
    overflow-y: auto;
    outline-offset: -3px;
    overflow-wrap: anywhere;
  }
  .text {
    font-family: var(--font-display);
    font-size: var(--text-large);
    font-variation-settings: 'SOFT' 100;
    line-height: 1.4;
    white-space: pre-wrap;
  }
  .facts {
    margin-top: 0.375rem;
  }
  .facts,
  .hint {
    font-size: 0.75rem;
  }
  .controls {
    display: grid;
    gap: 0.5rem;
    padding: 0.625rem 1rem 0.75rem;
    border-top: 1px solid var(--line);
  }
  .topics,
  .tones {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, auto));
    gap: 0.3125rem;
  }
  .tones {
    margin-top: 0.25rem;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.4375rem;
    width: fit-content;
    cursor: pointer;
  }
  /* It keeps its room, so that the buttons stay under the pointer from one comment to the next. */
  .alone {
    visibility: hidden;
  }
  @media (height < 600px) {
    blockquote {
      padding-block: 0.5rem 0;
    }
    .text {
      font-size: 1rem;
    }
    .controls {
      gap: 0.25rem;
      padding-block: 0.375rem;
    }
  }
</style>
