<script lang="ts">
  import { t as common } from '../../../i18n/common';
  import { t } from '../../../i18n/question';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';

  let { existingName, onname, onclose }: { existingName: string; onname: (name: string) => void; onclose: () => void } =
    $props();

  let typed = $state('');
  const name = $derived(typed.trim());

  function submit() {
    onname(name);
    onclose();
  }
</script>

<Dialog title={t.otherShop} {onclose} onsubmit={submit}>
  <Field label={t.shopName} hint={t.shopNameTaken} bind:value={typed} />
  {#snippet actions()}
    <Button onclick={onclose}>{common.cancel}</Button>
    <Button kind="primary" submit disabled={!name || name === existingName}>{t.useName}</Button>
  {/snippet}
</Dialog>
