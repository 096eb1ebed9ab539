<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import { call } from '../../api/client';
  import { Action, type Query } from '../../api/requests.svelte';
  import type { KeyStatus } from '../../api/types.gen';
  import { t } from '../../i18n/settings';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import KeyForm from './KeyForm.svelte';
  import Setting from './Setting.svelte';
  import Untested from './Untested.svelte';

  let { status }: { status: Query<KeyStatus> } = $props();

  const asking = new Action();
  let works = $state(false);

  async function test() {
    await asking.run(() => call('key/test', { key: '' }));
    works = !asking.error;
  }

  function remove() {
    works = false;
    void asking.run(() => call('key/remove', {}).then(status.set));
  }
</script>

<Setting title={t.key.title} lead={t.key.lead}>
  {#if status.value?.source === 'none'}
    <KeyForm keychain={status.value.keychain} onsaved={status.set} />
  {:else if status.value}
    {const source = $derived(status.value.source)}
    <Notice icon={KeyRound} mood={source === 'memory' ? 'caution' : 'plain'}>{t.key[source]}</Notice>
    {#if !works && !asking.error}<Untested status={status.value} />{/if}
    <div class="cluster">
      <Button busy={asking.busy} onclick={test}>{t.key.test}</Button>
      {#if source !== 'environment'}<Button kind="quiet" onclick={remove}>{t.key.remove}</Button>{/if}
    </div>
    {#if works}<Notice mood="good">{t.key.works}</Notice>{/if}
  {/if}
  <Failure error={status.error ?? asking.error} />
</Setting>
