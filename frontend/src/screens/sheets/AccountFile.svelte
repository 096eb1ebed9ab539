<!-- @component Names a service account's file. A browser cannot learn a path from a dialog, so there she types it. -->
<script lang="ts">
  import FileKey from '@lucide/svelte/icons/file-key';
  import { call } from '../../api/client';
  import { Action } from '../../api/requests.svelte';
  import type { ServiceAccount } from '../../api/types.gen';
  import { t } from '../../i18n/sheets';
  import { app } from '../../shell/app';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Field from '../../ui/Field.svelte';

  let { account = $bindable() }: { account: ServiceAccount | undefined } = $props();

  const reading = new Action();
  let typed = $state(account?.path ?? '');

  const choose = () =>
    reading.run(async () => {
      const chosen = await call('sheets/choose-account', {});
      if (chosen.path) account = chosen;
    });

  const read = () =>
    reading.run(async () => {
      account = undefined;
      const path = typed.trim().replace(/^"(.*)"$/, '$1'); // Windows copies a path in quotes
      account = await call('sheets/account', { path });
    });

  // Enter would otherwise submit the guide.
  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    void read();
  }
</script>

{#if app().window}
  <div>
    <Button icon={FileKey} busy={reading.busy} onclick={choose}>{account ? t.guide.change : t.guide.choose}</Button>
  </div>
{:else}
  <div class="typed">
    <Field
      label={t.guide.path}
      labelHidden
      placeholder={t.guide.path}
      spellcheck="false"
      {onkeydown}
      bind:value={typed}
    />
    <Button busy={reading.busy} disabled={!typed.trim()} onclick={read}>{t.guide.read}</Button>
  </div>
{/if}
<Failure error={reading.error} />

<style>
  .typed {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
  }
</style>
