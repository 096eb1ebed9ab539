<!-- @component A reading that may be wrong, with what the file would total under each answer. -->
<script lang="ts">
  import type { Answer, Doubt, Options } from '../../../api/types.gen';
  import { money } from '../../../i18n/format';
  import { t } from '../../../i18n/question';
  import Asking from './Asking.svelte';

  interface Props {
    doubt: Doubt;
    /** How many doubts wait behind this one. */
    more: number;
    busy: boolean;
    onanswer: (options: Options) => void;
  }

  let { doubt, more, busy, onanswer }: Props = $props();

  // A message gives the facts and then asks. Its last sentence is the heading.
  const [, lead, title = doubt.message] = $derived(/^(.*\.) (¿.*\?|[^.]*\?)$/s.exec(doubt.message) ?? []);

  const figures = ({ rows, sum_cents }: Answer) => t.rows(rows) + (sum_cents ? ` · ${money(sum_cents)}` : '');
  const choices = $derived(
    doubt.answers.map((answer) => ({
      label: answer.label,
      note: figures(answer),
      choose: () => onanswer(answer.options),
    })),
  );
</script>

<Asking {title} {lead} aside={more > 0 ? t.more(more) : undefined} {choices} {busy} />
