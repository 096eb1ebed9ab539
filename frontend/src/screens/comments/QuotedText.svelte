<!-- @component A comment's whole text, with the quote of each mention highlighted in its tone. -->
<script lang="ts">
  import type { Comment, CommentMention } from '../../api/types.gen';
  import Highlighted from './Highlighted.svelte';
  import { describe } from './mentions';
  import { splitAtQuotes } from './quotes';

  interface Props {
    comment: Comment;
    search?: string;
    /** The mention that she is pointing at. */
    pointed?: CommentMention;
  }

  let { comment, search, pointed }: Props = $props();
</script>

{#each splitAtQuotes(comment.text, comment.mentions) as { text, mentions }, index (index)}
  {#if mentions[0]}
    <mark
      class={['quote', mentions[0].tone, { pointed: pointed && mentions.includes(pointed) }]}
      title={mentions.map(describe).join('\n')}
    >
      <Highlighted {text} {search} />
    </mark>
  {:else}
    <Highlighted {text} {search} />
  {/if}
{/each}

<style>
  /* Each tone has its own kind of line, so that it never rests on colour alone. */
  .quote {
    background: color-mix(in srgb, var(--tone) 13%, transparent);
    color: inherit;
    text-decoration: underline 1.5px var(--line-style) var(--tone);
    text-decoration-skip-ink: none;
    text-underline-offset: 0.25em;
  }
  .negativo {
    --tone: var(--tone-negativo);
    --line-style: solid;
  }
  .positivo {
    --tone: var(--tone-positivo);
    --line-style: dotted;
  }
  .neutro {
    --tone: var(--line-strong);
    --line-style: dashed;
  }
  .pointed {
    background: color-mix(in srgb, var(--tone) 36%, transparent);
  }
</style>
