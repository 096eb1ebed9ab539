<!-- @component Names and describes a topic. One with no key is new. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { Action } from '../../../api/requests.svelte';
  import type { Topic } from '../../../api/types.gen';
  import { t as common } from '../../../i18n/common';
  import { builtInName } from '../../../i18n/shop';
  import { builtInMeaning, t } from '../../../i18n/topics';
  import { prompt, topicName } from '../../../shell/topics.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Field from '../../../ui/Field.svelte';
  import TextArea from '../../../ui/TextArea.svelte';

  let { topic, onclose }: { topic: Topic; onclose: () => void } = $props();

  let name = $derived(topicName(topic.key));
  let description = $derived(topic.description || builtInMeaning(topic.key));
  const saving = new Action();

  // Built-in words that she leaves alone are not stored, so they follow the language and outdate no label.
  const hers = (text: string, builtIn?: string) => (text.trim() === builtIn ? '' : text);

  async function save() {
    const changed = {
      name: hers(name, builtInName(topic.key)),
      description: hers(description, builtInMeaning(topic.key)),
    };
    prompt.set(await call('topics/save', { ...topic, ...changed }));
    onclose();
  }
</script>

<Dialog title={topic.key ? t.editTitle(topicName(topic.key)) : t.add} {onclose} onsubmit={() => saving.run(save)}>
  <Field label={t.name} bind:value={name} oninput={() => (saving.error = undefined)} />
  <TextArea label={t.description} hint={t.descriptionHint} bind:value={description} />
  <Failure error={saving.error} />
  {#snippet actions()}
    <Button onclick={onclose}>{common.cancel}</Button>
    <Button kind="primary" submit busy={saving.busy}>{common.save}</Button>
  {/snippet}
</Dialog>
