<!-- @component Everything that a mention can say. One click chooses, and so do a few letters and Enter. -->
<script lang="ts">
  import { t } from '../../i18n/mentions';
  import { problemName, problems } from '../../shell/catalog.svelte';
  import { topicName, topics } from '../../shell/topics.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Redacted from '../../ui/Redacted.svelte';
  import { toneKeys } from './keys';
  import { describe, sameMeaning, type Meaning } from './mentions';
  import ToneIcon from './ToneIcon.svelte';

  interface Props {
    quote: string;
    /** What the mention says now, unless it is new. */
    present?: Meaning;
    onchoose: (meaning: Meaning) => unknown;
    onclose: () => unknown;
  }

  let { quote, present, onchoose, onclose }: Props = $props();
  let search = $state('');

  const wordsOf = (text: string) =>
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];

  function matches(meaning: Meaning) {
    const name = wordsOf(describe(meaning));
    return wordsOf(search).every((typed) => name.some((word) => word.startsWith(typed)));
  }

  const groups = $derived(
    topics.all
      .map(({ key: topic, retired }) => {
        const plain = retired ? [] : toneKeys.map(([tone]): Meaning => ({ topic, tone, problem: '' }));
        const specific = problems.active
          .filter((problem) => problem.topic === topic)
          .map(({ key }): Meaning => ({ topic, tone: 'negativo', problem: key }));
        return { topic, meanings: [...plain, ...specific].filter(matches) };
      })
      .filter(({ meanings }) => meanings.length > 0),
  );
  const suggested = $derived(search.trim() ? groups[0]?.meanings[0] : undefined);

  function chooseSuggested(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (suggested) onchoose(suggested);
  }
</script>

<Dialog title={present ? t.changeTitle : t.add} {onclose}>
  {#if quote}<p class="quote display">«<Redacted text={quote} />»</p>{:else}<p class="soft small">{t.addHint}</p>{/if}
  <Field label={t.search} labelHidden placeholder={t.search} bind:value={search} onkeydown={chooseSuggested} />
  <dl class="small">
    {#each groups as { topic, meanings } (topic)}
      <dt class="soft">{topicName(topic)}</dt>
      <dd>
        {#each meanings as meaning (meaning.problem || `-${meaning.tone}`)}
          <button
            type="button"
            class={{ face: !meaning.problem, suggested: meaning === suggested }}
            aria-label={describe(meaning)}
            aria-current={present && sameMeaning(meaning, present)}
            title={describe(meaning)}
            onclick={() => onchoose(meaning)}
          >
            {#if meaning.problem}{problemName(meaning.problem)}{:else}<ToneIcon tone={meaning.tone} />{/if}
          </button>
        {/each}
      </dd>
    {/each}
  </dl>
  {#if groups.length === 0}<p class="soft small" role="status">{t.noMatch}</p>{/if}
</Dialog>

<style>
  .quote {
    display: -webkit-box;
    overflow: hidden;
    font-weight: 400;
    line-height: 1.4;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  dl {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr);
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }
  dt {
    padding-top: 0.125rem;
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.1875rem;
  }
  button {
    display: flex;
    align-items: center;
    min-height: 1.5rem;
    padding: 0 0.5rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--surface);
    font-size: 0.75rem;
    cursor: pointer;
  }
  .face {
    padding: 0 0.1875rem;
  }
  button:hover,
  .suggested {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  [aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
