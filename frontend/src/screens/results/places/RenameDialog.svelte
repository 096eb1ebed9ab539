<!-- @component Asks for a source's new name. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { Action } from '../../../api/requests.svelte';
  import { t as common } from '../../../i18n/common';
  import { t } from '../../../i18n/places';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Field from '../../../ui/Field.svelte';

  interface Props {
    source: string;
    onrenamed: (name: string) => unknown;
    onclose: () => void;
  }

  let { source, onrenamed, onclose }: Props = $props();

  let name = $derived(source);
  const saving = new Action();

  async function save() {
    const stored = await call('sources/rename', { from: source, to: name });
    await onrenamed(stored.name);
  }
</script>

<Dialog title={t.renameTitle} {onclose} onsubmit={() => saving.run(save)}>
  <Field label={t.name} hint={t.nameHint} bind:value={name} oninput={() => (saving.error = undefined)} />
  <Failure error={saving.error} />
  {#snippet actions()}
    <Button onclick={onclose}>{common.cancel}</Button>
    <Button kind="primary" submit busy={saving.busy}>{t.save}</Button>
  {/snippet}
</Dialog>
