<!-- @component Her topics and her description of the shop: all that she can tell Claude. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { call } from '../../../api/client';
  import { Action } from '../../../api/requests.svelte';
  import type { Topic } from '../../../api/types.gen';
  import { builtInMeaning, t } from '../../../i18n/topics';
  import { app } from '../../../shell/app';
  import { prompt, topicName, topics } from '../../../shell/topics.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import TextArea from '../../../ui/TextArea.svelte';
  import SaveForm from '../SaveForm.svelte';
  import Setting from '../Setting.svelte';
  import Proposals from './Proposals.svelte';
  import RelabelOffer from './RelabelOffer.svelte';
  import TopicDialog from './TopicDialog.svelte';

  const blank: Topic = { key: '', name: '', description: '', retired: false };

  let editing = $state.raw<Topic>();
  const toggling = new Action();
  const toggle = (topic: Topic) =>
    toggling.run(() => call('topics/save', { ...topic, retired: !topic.retired }).then(prompt.set));

  // Going by the stored text alone, a change of topics leaves what she is typing here.
  const storedShop = $derived(prompt.value?.shop ?? '');
  let shop = $derived(storedShop);

  async function describe() {
    prompt.set(await call('topics/describe', { shop }));
    shop = storedShop;
  }
</script>

<Setting title={t.title} lead={app().sample ? t.leadSample : t.lead}>
  <Failure error={prompt.error} retry={prompt.reload} />
  <ul>
    {#each topics.all as topic (topic.key)}
      {const name = $derived(topicName(topic.key))}
      <li>
        <div class="about">
          <strong class={{ soft: topic.retired }}>{name}</strong>
          {#if topic.retired}<Badge>{t.retired}</Badge>{/if}
          <p class="soft small">{topic.description || builtInMeaning(topic.key)}</p>
        </div>
        {#if topic.key !== 'otro'}
          <Button kind="quiet" onclick={() => toggle(topic)}>
            {topic.retired ? t.bringBack : t.retire} <span class="unseen">{name}</span>
          </Button>
        {/if}
        <Button kind="quiet" onclick={() => (editing = topic)}>{t.edit} <span class="unseen">{name}</span></Button>
      </li>
    {/each}
  </ul>
  <Failure error={toggling.error} />
  <div><Button icon={Plus} onclick={() => (editing = blank)}>{t.add}</Button></div>
</Setting>

<RelabelOffer />

<Setting title={t.shop.title} lead={t.shop.lead}>
  <SaveForm save={describe}>
    <TextArea label={t.shop.label} hint={t.shop.hint} placeholder={t.shop.example} bind:value={shop} />
  </SaveForm>
</Setting>

<Proposals />

{#if editing}<TopicDialog topic={editing} onclose={() => (editing = undefined)} />{/if}

<style>
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    padding-block: 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  li:first-child {
    padding-top: 0;
  }
  .about {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
