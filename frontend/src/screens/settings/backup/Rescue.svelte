<!-- @component The ways out of data that does not open: a backup, or if it is damaged a fresh start. -->
<script lang="ts">
  import { t } from '../../../i18n/backup';
  import { t as common } from '../../../i18n/common';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import RestoreOffer from './RestoreOffer.svelte';
  import { restoring } from './restoring.svelte';

  let { damaged }: { damaged: boolean } = $props();
  let asking = $state(false);
</script>

<RestoreOffer kind="primary">
  {#if damaged}<Button onclick={() => (asking = true)}>{t.startOver}</Button>{/if}
</RestoreOffer>

{#if asking && !restoring.done}
  <Dialog title={t.startOverAsk} onclose={() => (asking = false)}>
    <p>{t.startOverLead}</p>
    <p class="soft">{t.startOverLoses}</p>
    <Failure error={restoring.startingOver.error} />
    {#snippet actions()}
      <Button disabled={restoring.startingOver.busy} onclick={() => (asking = false)}>{common.cancel}</Button>
      <Button kind="primary" busy={restoring.startingOver.busy} onclick={restoring.startOver}>{t.startOver}</Button>
    {/snippet}
  </Dialog>
{/if}
