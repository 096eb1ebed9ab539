<!-- @component Asks when a problem was fixed, and how. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { Action } from '../../../api/requests.svelte';
  import { t as common } from '../../../i18n/common';
  import { t } from '../../../i18n/fixes';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Field from '../../../ui/Field.svelte';
  import { fixes } from './fixes.svelte';

  let { problem, name, onclose }: { problem: string; name: string; onclose: () => void } = $props();

  let date = $state(new Date().toLocaleDateString('sv')); // Swedish writes today as the field wants it: 2026-03-01
  let note = $state('');
  const saving = new Action();

  async function save() {
    fixes.set(await call('fixes/add', { problem, date, note }));
    onclose();
  }

  const clearError = () => (saving.error = undefined);
</script>

<Dialog title={t.title(name)} {onclose} onsubmit={() => saving.run(save)}>
  <p class="soft">{t.lead}</p>
  <Field label={t.note} hint={t.noteHint} bind:value={note} oninput={clearError} />
  <Field label={t.date} type="date" bind:value={date} oninput={clearError} />
  <Failure error={saving.error} />
  {#snippet actions()}
    <Button onclick={onclose}>{common.cancel}</Button>
    <Button kind="primary" submit busy={saving.busy}>{t.save}</Button>
  {/snippet}
</Dialog>
