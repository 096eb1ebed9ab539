<!-- @component Finds a customer by phone, shows what would go, and erases it once she confirms. -->
<script lang="ts">
  import { call } from '../../api/client';
  import { Action } from '../../api/requests.svelte';
  import type { CustomerCounts, Forgotten } from '../../api/types.gen';
  import { t } from '../../i18n/erase';
  import { app, appState } from '../../shell/app';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Field from '../../ui/Field.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Setting from './Setting.svelte';

  const finding = new Action();
  const erasing = new Action();
  let typed = $state('');
  let found = $state.raw<CustomerCounts & { phone: string }>();
  let forgotten = $state.raw<Forgotten>();

  function find(event: SubmitEvent) {
    event.preventDefault();
    const phone = typed; // what she confirms is what was counted, even if she types on
    forgotten = erasing.error = undefined;
    return finding.run(async () => (found = { ...(await call('customers/find', { phone })), phone }));
  }

  function erase(phone: string) {
    return erasing.run(async () => {
      forgotten = await call('customers/forget', { phone });
      [found, typed] = [undefined, ''];
      await appState.reload();
    });
  }

  const close = () => (found = undefined);
</script>

<Setting title={t.title} lead={t.lead}>
  {#if app().sample}<Notice>{t.onlySample}</Notice>{/if}
  <form class="stack" onsubmit={find}>
    <div class="phone"><Field label={t.phone} hint={t.hint} type="tel" required bind:value={typed} /></div>
    <div class="cluster"><Button submit busy={finding.busy}>{t.find}</Button></div>
    <Failure error={finding.error} />
  </form>
  {#if forgotten}
    <div {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
      <Notice mood="good" title={forgotten.orders ? t.done : t.noted}>
        {[t.elsewhere, ...forgotten.deleted_copies.map(t.copyDeleted)].join(' ')}
      </Notice>
    </div>
  {/if}
  {#if !found}<Failure error={erasing.error} />{/if}
</Setting>

{#if found}
  {const { orders, comments, phone } = $derived(found)}
  <Dialog title={t.ask} onclose={close}>
    <p><strong>{orders ? t.found(orders, comments) : t.unknown}</strong></p>
    <p>{orders ? t.whatGoes : t.unknownNext}</p>
    <p>{t.onlyInText}</p>
    <Notice mood="caution" title={t.final}>{t.elsewhere}</Notice>
    <Failure error={erasing.error} />
    {#snippet actions()}
      <Button onclick={close}>{t.keep}</Button>
      <Button kind="primary" busy={erasing.busy} onclick={() => erase(phone)}>{t.erase}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .phone {
    max-width: 24rem;
  }
</style>
