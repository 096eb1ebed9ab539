<!-- @component What only the owner can decide, asked with her own values. -->
<script lang="ts">
  import type { Field, Options, Question } from '../../../api/types.gen';
  import { day } from '../../../i18n/format';
  import { t } from '../../../i18n/question';
  import { nouns } from '../../../i18n/shop';
  import OtherShop from './OtherShop.svelte';
  import { readAmount, readDate } from './readings';

  let { question, onanswer }: { question: Question; onanswer: (options: Options) => void } = $props();

  interface Asking {
    title: string;
    lead: string;
    answers: { label: string | undefined; note: string; choose: () => void }[];
  }

  let namingShop = $state(false);

  const fact = (name: string) => String(question.facts?.[name] ?? '');
  const answer = (label: string | undefined, note: string, options: Options) => ({
    label,
    note,
    choose: () => onanswer(options),
  });

  const { title, lead, answers } = $derived.by((): Asking => {
    const example = fact('Example');
    switch (question.code) {
      case 'ambiguous_dates':
        if (fact('Other')) {
          return {
            title: t.mixedDates,
            lead: t.mixedDatesLead(example, fact('Row'), fact('Other'), fact('OtherRow')),
            answers: [
              answer(t.dayFirst, t.asIn(example), { date_order: 'dmy' }),
              answer(t.monthFirst, t.asIn(fact('Other')), { date_order: 'mdy' }),
            ],
          };
        }
        return {
          title: t.dates(example),
          lead: t.twoReadings(fact('Row')),
          answers: [
            answer(readDate(example, 'dmy'), t.dayFirst, { date_order: 'dmy' }),
            answer(readDate(example, 'mdy'), t.monthFirst, { date_order: 'mdy' }),
          ],
        };
      case 'ambiguous_amounts':
        return {
          title: t.amounts(example),
          lead: t.twoReadings(fact('Row')),
          answers: [
            answer(readAmount(example, 'point'), t.point, { decimal_mark: 'point' }),
            answer(readAmount(example, 'comma'), t.comma, { decimal_mark: 'comma' }),
          ],
        };
      case 'ids_reused':
        return {
          title: t.ids(fact('Number')),
          lead: t.idsLead(fact('Source'), day(fact('StoredDate'), 'long'), day(fact('FileDate'), 'long')),
          answers: [
            answer(t.corrected, t.correctedNote, { ids: 'corrected' }),
            answer(t.restart, t.restartNote, { ids: 'restart' }),
            { label: t.otherShop, note: t.otherShopNote, choose: () => (namingShop = true) },
          ],
        };
      default:
        return fact('Field')
          ? { title: t.column(nouns.fields[fact('Field') as Field]), lead: t.columnLead, answers: [] }
          : { title: t.columns, lead: t.columnsLead, answers: [] };
    }
  });
</script>

<section aria-label={title}>
  <h2>{title}</h2>
  <p class="soft">{lead}</p>
  <div>
    {#each answers as { label, note, choose } (note)}
      <button type="button" onclick={choose}>
        <strong>{label ?? note}</strong>
        {#if label}<span class="soft small">{note}</span>{/if}
      </button>
    {/each}
  </div>
</section>

{#if namingShop}
  <OtherShop
    existingName={fact('Source')}
    onname={(source) => onanswer({ source, rename: undefined })}
    onclose={() => (namingShop = false)}
  />
{/if}

<style>
  section {
    display: grid;
    gap: 0.375rem;
    padding: 1.5rem;
    border-radius: var(--radius-large);
    background: var(--accent-wash);
  }
  div {
    display: flex;
    gap: 0.75rem;
  }
  button {
    display: flex;
    flex: 1;
    flex-direction: column;
    margin-top: 0.625rem;
    padding: 0.875rem 1.125rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: left;
    cursor: pointer;
  }
  button:hover {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
</style>
