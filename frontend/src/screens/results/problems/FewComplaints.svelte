<!-- @component Complaints so few that they are read one by one, each under the problems that it names. -->
<script lang="ts">
  import type { Comment, ProblemChoice, Quote } from '../../../api/types.gen';
  import QuoteList from './QuoteList.svelte';

  let { comments, problems }: { comments: Comment[]; problems: ProblemChoice[] } = $props();

  const named = ({ mentions }: Comment) =>
    problems.filter(({ key }) => mentions.some(({ problem }) => problem === key)).map(({ name }) => name);

  /** A long comment is shown by its complaints, which its first lines may not hold. */
  function quote({ text, text_id, date, date_precision, mentions }: Comment): Quote {
    const longestWhole = 180;
    const clauses = new Set(mentions.filter(({ tone, quote }) => tone === 'negativo' && quote).map((m) => m.quote));
    const whole = text.length <= longestWhole || clauses.size === 0;
    return { text: whole ? text : [...clauses].join(' … '), date, date_precision, filter: { text: text_id } };
  }
</script>

<ul class="stack">
  {#each comments as comment (comment.line)}
    {const names = $derived(named(comment))}
    <li>
      {#if names.length > 0}<h3 class="display">{names.join(' · ')}</h3>{/if}
      <QuoteList quotes={[quote(comment)]} dated />
    </li>
  {/each}
</ul>

<style>
  ul {
    padding-left: 0;
    list-style: none;
  }
  h3 {
    margin-bottom: 0.375rem;
    font-size: var(--text-large);
  }
</style>
