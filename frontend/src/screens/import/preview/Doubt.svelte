<!-- @component A reading that may be wrong, with what the file would total under each answer. -->
<script lang="ts">
  import type { Answer, Doubt, Options } from '../../../api/types.gen';
  import { money } from '../../../i18n/format';
  import { t } from '../../../i18n/question';
  import { t as filterWords } from '../../../i18n/row-filters';
  import TextButton from '../../../ui/TextButton.svelte';
  import Asking from './Asking.svelte';

  interface Props {
    doubt: Doubt;
    /** How many doubts wait behind this one. */
    more: number;
    busy: boolean;
    onanswer: (options: Options) => void;
    /** Lets her leave rows out, if the file has a column to tell them by. */
    onrows?: () => void;
  }

  let { doubt, more, busy, onanswer, onrows }: Props = $props();

  // A message gives the facts and then asks. Its last sentence is the heading.
  const [, facts, question] = $derived(/^(.*\.) (¿.*\?|[^.]*\?)$/s.exec(doubt.message) ?? []);

  const figures = ({ rows, sum_cents }: Answer) => t.rows(rows) + (sum_cents ? ` · ${money(sum_cents)}` : '');
  const choices = $derived(
    doubt.answers.map((answer) => ({
      label: answer.label,
      note: answer.asks ? t.asksMore : figures(answer),
      choose: () => onanswer(answer.options),
    })),
  );
</script>

<Asking title={question ?? doubt.message} {facts} aside={more > 0 ? t.more(more) : undefined} {choices} {busy}>
  {#if choices.length < 2}
    <p class="soft small">
      {t.otherwise}
      {#if onrows}
        <TextButton onclick={onrows}>{filterWords.open}</TextButton>
      {/if}
    </p>
  {/if}
</Asking>

<style>
  p {
    margin-top: 0.375rem;
  }
</style>
