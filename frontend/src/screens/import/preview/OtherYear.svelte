<script lang="ts">
  import { t as common } from '../../../i18n/common';
  import { t } from '../../../i18n/question';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';

  let { onyear, onclose }: { onyear: (year: number) => void; onclose: () => void } = $props();

  let year = $state<number | null>(null);

  function submit() {
    if (year) onyear(year);
    onclose();
  }
</script>

<Dialog title={t.otherYear} {onclose} onsubmit={submit}>
  <Field label={t.yearLabel} type="number" min="1990" max={new Date().getFullYear() + 1} required bind:value={year} />
  {#snippet actions()}
    <Button onclick={onclose}>{common.cancel}</Button>
    <Button kind="primary" submit>{t.useYear}</Button>
  {/snippet}
</Dialog>
