<!-- @component Names a problem, gives it phrases, and merges or retires it. One with no key is new. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { Action } from '../../../api/requests.svelte';
  import type { Problem } from '../../../api/types.gen';
  import { t } from '../../../i18n/catalog';
  import { t as common } from '../../../i18n/common';
  import { builtInProblemName, catalog, problemName, problems } from '../../../shell/catalog.svelte';
  import { topicName, topics } from '../../../shell/topics.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Field from '../../../ui/Field.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextArea from '../../../ui/TextArea.svelte';

  let { problem, onclose }: { problem: Problem; onclose: () => void } = $props();

  // No key has a hyphen, so these two cannot be taken for a problem to merge into.
  const apart = '-apart';
  const retire = '-retire';

  let name = $derived(problem.name || (builtInProblemName(problem.key) ?? ''));
  let topic = $derived(problem.topic);
  let phrases = $derived(problem.phrases.join('\n'));
  let counting = $state(apart);
  const saving = new Action();

  const others = $derived(problems.active.filter(({ key }) => key !== problem.key));
  const target = $derived(others.find(({ key }) => key === counting));
  const topicChoices = $derived(topics.all.filter(({ key, retired }) => !retired || key === problem.topic));

  async function save() {
    const changed = {
      // A built-in name that she leaves alone is not stored, so it follows the language.
      name: name.trim() === builtInProblemName(problem.key) ? '' : name,
      topic,
      phrases: phrases.split('\n'),
      retired: counting === retire,
      merged_into: target?.key ?? '',
    };
    catalog.set(await call('problems/save', { ...problem, ...changed }));
    onclose();
  }
</script>

<Dialog title={problem.key ? t.edit(problemName(problem.key)) : t.add} {onclose} onsubmit={() => saving.run(save)}>
  <div class="pair">
    <Field label={t.name} bind:value={name} oninput={() => (saving.error = undefined)} />
    <Select
      label={t.topic}
      value={topic}
      options={Object.fromEntries(topicChoices.map(({ key }) => [key, topicName(key)]))}
      onchange={(chosen) => (topic = chosen)}
    />
  </div>
  <TextArea
    label={t.phrases}
    hint={t.phrasesHint}
    placeholder={problem.key ? '' : t.phrasesExample}
    bind:value={phrases}
  />
  {#if problem.key}
    <Select
      label={t.counting}
      value={counting}
      options={{
        [apart]: t.apart,
        [retire]: t.retire,
        ...Object.fromEntries(others.map(({ key }) => [key, t.mergeInto(problemName(key))])),
      }}
      onchange={(chosen) => (counting = chosen)}
    />
  {/if}
  {#if problem.urgent && counting !== apart && !target?.urgent}<Notice mood="caution">{t.losesUrgency}</Notice>{/if}
  <Failure error={saving.error} />
  {#snippet actions()}
    <Button onclick={onclose}>{common.cancel}</Button>
    <Button kind="primary" submit busy={saving.busy}>{common.save}</Button>
  {/snippet}
</Dialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 0.75rem;
  }
</style>
