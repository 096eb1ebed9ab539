<!-- @component The search box, and the filters that only comments have. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { call } from '../../api/client';
  import { query } from '../../api/requests.svelte';
  import { t } from '../../i18n/comments';
  import { nouns } from '../../i18n/shop';
  import { t as ratings } from '../../i18n/stars';
  import { problemName, problems } from '../../shell/catalog.svelte';
  import { narrowing } from '../../shell/filter.svelte';
  import { topicName, topics } from '../../shell/topics.svelte';
  import Select from '../../ui/Select.svelte';
  import { narrow } from './narrow';

  let { onleave }: { onleave: () => unknown } = $props();
  let input: HTMLInputElement;

  const { search, topic, problem, tone, labelled_by, unlabelled, stars } = $derived(narrowing.current);
  const choices = query(() => call('results/choices', {}));
  const hasStars = $derived(choices.value?.has_stars);

  // The keys are no bare numbers, which an object would list before the others.
  const starCounts = $derived(Object.fromEntries([5, 4, 3, 2, 1].map((count) => [`=${count}`, ratings.stars(count)])));

  // One list holds each topic and, indented under it, its problems.
  const subjects = $derived(
    topics.all.flatMap(({ key: topic }) => [
      [`topic:${topic}`, topicName(topic)],
      ...problems.active
        .filter((member) => member.topic === topic)
        .map(({ key }) => [`problem:${key}`, `\u2003${problemName(key)}`]),
    ]),
  );

  function chooseSubject(subject: string) {
    const [kind, key] = subject.split(':');
    narrow({ topic: kind === 'topic' ? key : '', problem: kind === 'problem' ? key : '' });
  }

  function leave(event: KeyboardEvent) {
    if (event.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    onleave();
  }

  export const focus = () => input.select();
</script>

<div class={['finder', { hasStars }]} role="search">
  <label>
    <Search size={16} />
    <input
      class="control"
      type="search"
      aria-label={t.search}
      placeholder={hasStars ? ratings.search : t.search}
      autocomplete="off"
      spellcheck="false"
      maxlength="200"
      onkeydown={leave}
      bind:this={input}
      bind:value={() => search ?? '', (search) => narrow({ search })}
    />
  </label>
  <Select
    label={t.byTopic}
    labelHidden
    value={problem ? `problem:${problem}` : topic ? `topic:${topic}` : ''}
    options={{ '': t.allTopics, ...Object.fromEntries(subjects) }}
    onchange={chooseSubject}
  />
  <Select
    label={t.byTone}
    labelHidden
    value={tone ?? ''}
    options={{ '': t.allTones, ...nouns.tones }}
    onchange={(tone) => narrow({ tone: tone || undefined })}
  />
  {#if hasStars}
    <Select
      label={ratings.title}
      labelHidden
      value={stars ? `=${stars}` : ''}
      options={{ '': ratings.anyStars, ...starCounts }}
      onchange={(chosen) => narrow({ stars: Number(chosen.slice(1)) })}
    />
  {/if}
  <Select
    label={t.byAuthor}
    labelHidden
    value={unlabelled ? 'nobody' : (labelled_by ?? '')}
    options={{ '': t.anyAuthor, ...t.labelledBy, nobody: t.unlabelled }}
    onchange={(who) =>
      narrow({
        labelled_by: who === '' || who === 'nobody' ? undefined : who,
        unlabelled: who === 'nobody',
        labelled: false,
      })}
  />
</div>

<style>
  .finder {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(3, minmax(0, 10.25rem));
    gap: 0.5rem;
  }
  .hasStars {
    grid-template-columns: minmax(0, 1fr) 10.25rem 9.75rem 7.5rem 9.5rem;
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
  }
  label :global(svg) {
    position: absolute;
    left: 0.75rem;
    color: var(--ink-soft);
  }
  input {
    padding-left: 2.25rem;
  }
  input::-webkit-search-cancel-button {
    filter: grayscale(1);
    cursor: pointer;
  }
</style>
