<!-- @component The address and the token, with a test of both. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { Action } from '../../../api/requests.svelte';
  import type { WebhookStatus } from '../../../api/types.gen';
  import { t as common } from '../../../i18n/common';
  import { t } from '../../../i18n/webhook';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Copyable from './Copyable.svelte';

  let { status, onchange }: { status: WebhookStatus; onchange: (status: WebhookStatus) => void } = $props();

  const [testing, replacing] = [new Action(), new Action()];
  let confirming = $state(false);

  // A test says nothing of another address or token.
  const access = $derived(`${status.url} ${status.token}`);
  let tested = $state<string>();

  async function test() {
    tested = undefined;
    await testing.run(() => call('webhook/test', {}));
    tested = access;
  }

  async function replace() {
    await replacing.run(() => call('webhook/replace-token', {}).then(onchange));
    confirming = Boolean(replacing.error);
  }
</script>

<Copyable label={t.address} value={status.url} />
{#each status.network_urls as url (url)}<Copyable label={t.networkAddress} value={url} />{/each}
<Copyable label={t.token} value={status.token} secret />
<div class="cluster">
  <Button busy={testing.busy} onclick={test}>{t.test}</Button>
  <Button kind="quiet" onclick={() => (confirming = true)}>{t.replace.open}</Button>
</div>
{#if tested === access}
  {#if testing.error}<Failure error={testing.error} />{:else}<Notice mood="good">{t.works}</Notice>{/if}
{/if}

{#if confirming}
  <Dialog title={t.replace.title} onclose={() => (confirming = false)}>
    <p>{t.replace.lead}</p>
    <Failure error={replacing.error} />
    {#snippet actions()}
      <Button onclick={() => (confirming = false)}>{common.cancel}</Button>
      <Button kind="primary" busy={replacing.busy} onclick={replace}>{t.replace.confirm}</Button>
    {/snippet}
  </Dialog>
{/if}
