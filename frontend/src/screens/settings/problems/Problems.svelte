<!-- @component The problems that Tanda looks for, folded until she wants to change one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { call } from '../../../api/client';
  import { Action } from '../../../api/requests.svelte';
  import type { Problem } from '../../../api/types.gen';
  import { t } from '../../../i18n/catalog';
  import { catalog, inUse, problemName, problems } from '../../../shell/catalog.svelte';
  import { topicName, topics } from '../../../shell/topics.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import TextButton from '../../../ui/TextButton.svelte';
  import Setting from '../Setting.svelte';
  import ProblemDialog from './ProblemDialog.svelte';

  const blank: Problem = {
    key: '',
    topic: 'otro',
    name: '',
    phrases: [],
    urgent: false,
    retired: false,
    merged_into: '',
  };

  let editing = $state.raw<Problem>();
  const restoring = new Action();
  const bringBack = (problem: Problem) =>
    restoring.run(() => call('problems/save', { ...problem, retired: false, merged_into: '' }).then(catalog.set));

  const groups = $derived(
    topics.all
      .map((topic) => ({ topic, members: problems.active.filter((problem) => problem.topic === topic.key) }))
      .filter(({ members }) => members.length > 0),
  );
  const stranded = $derived(groups.flatMap(({ topic, members }) => (topic.retired ? members : [])));
  const outOfUse = $derived(problems.all.filter((problem) => !inUse(problem)));

  void catalog.reload();
</script>

<Setting title={t.title} lead={t.lead}>
  <Failure error={catalog.error} retry={catalog.reload} />
  {#if stranded.length > 0}
    <Notice mood="caution">{t.stranded(stranded.map(({ key }) => problemName(key)).join(', '))}</Notice>
  {/if}
  <Disclosure title={t.all} hint={catalog.value && t.inUse(problems.active.length)}>
    <dl class="small">
      {#each groups as { topic, members } (topic.key)}
        <dt class="soft">
          {topicName(topic.key)}
          {#if topic.retired}<Badge>{t.topicRetired}</Badge>{/if}
        </dt>
        <dd class="members">
          {#each members as problem (problem.key)}
            {const name = $derived(problemName(problem.key))}
            <button type="button" aria-label={t.edit(name)} onclick={() => (editing = problem)}>{name}</button>
          {/each}
        </dd>
      {/each}
      {#if outOfUse.length > 0}
        <dt class="soft">{t.outOfUse}</dt>
        <dd>
          {#each outOfUse as problem (problem.key)}
            {const name = $derived(problemName(problem.key))}
            <p class="cluster">
              {name}
              <span class="soft">{problem.retired ? t.retired : t.countsAs(problemName(problem.merged_into))}</span>
              <TextButton onclick={() => bringBack(problem)}>
                {t.bringBack} <span class="unseen">{name}</span>
              </TextButton>
            </p>
          {/each}
        </dd>
      {/if}
    </dl>
    <Failure error={restoring.error} />
  </Disclosure>
  <div><Button icon={Plus} onclick={() => (editing = blank)}>{t.add}</Button></div>
</Setting>

{#if editing}<ProblemDialog problem={editing} onclose={() => (editing = undefined)} />{/if}

<style>
  dl {
    position: relative;
    display: grid;
    grid-template-columns: 7rem minmax(0, 1fr);
    align-items: baseline;
    gap: 0.75rem;
    overflow-wrap: anywhere;
  }
  .members {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3125rem;
  }
  button {
    padding: 0.1875rem 0.625rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--surface);
    cursor: pointer;
  }
  button:hover {
    border-color: var(--accent);
  }
</style>
