<!-- @component What only the owner can decide, asked with her own values. -->
<script lang="ts">
  import type { Field, Options, Question } from '../../../api/types.gen';
  import { day } from '../../../i18n/format';
  import { t } from '../../../i18n/question';
  import { nouns } from '../../../i18n/shop';
  import Asking, { type Choice } from './Asking.svelte';
  import OtherShop from './OtherShop.svelte';
  import OtherYear from './OtherYear.svelte';
  import { readAmount, readDate } from './readings';

  let { question, busy, onanswer }: { question: Question; busy: boolean; onanswer: (options: Options) => void } =
    $props();

  let namingShop = $state(false);
  let namingYear = $state(false);

  const fact = (name: string) => String(question.facts?.[name] ?? '');
  const answer = (label: string | undefined, note: string, options: Options): Choice => ({
    label: label ?? note,
    note: label && note,
    choose: () => onanswer(options),
  });

  const { title, lead, answers } = $derived.by((): { title: string; lead: string; answers: Choice[] } => {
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
      case 'year_needed': {
        const likely = Number(fact('Year'));
        return {
          title: t.year(example),
          lead: t.yearLead(fact('Row')),
          answers: [
            ...[likely, likely - 1].map((year) => ({ label: String(year), choose: () => onanswer({ year }) })),
            { label: t.otherYear, choose: () => (namingYear = true) },
          ],
        };
      }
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

<Asking {title} {lead} choices={answers} {busy} />

{#if namingShop}
  <OtherShop
    existingName={fact('Source')}
    onname={(source) => onanswer({ source, rename: undefined })}
    onclose={() => (namingShop = false)}
  />
{/if}
{#if namingYear}<OtherYear onyear={(year) => onanswer({ year })} onclose={() => (namingYear = false)} />{/if}
