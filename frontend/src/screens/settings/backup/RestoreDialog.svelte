<!-- @component Shows what a backup holds and asks. Afterwards it loads the page again, so that no screen keeps old data. -->
<script lang="ts">
  import { t } from '../../../i18n/backup';
  import { day, moment, number } from '../../../i18n/format';
  import { app } from '../../../shell/app';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Stats from '../../../ui/Stats.svelte';
  import { restoring } from './restoring.svelte';

  const { picked, done } = $derived(restoring);

  // With no section in its address, the app opens on what the restored data calls for.
  function reload() {
    history.replaceState(null, '', location.pathname + location.search);
    location.reload();
  }
</script>

{#if done}
  <Dialog title={done.title} onclose={reload}>
    {#each done.notes as note (note)}<p>{note}</p>{/each}
    {#snippet actions()}<Button kind="primary" onclick={reload}>{t.proceed}</Button>{/snippet}
  </Dialog>
{:else if picked}
  <Dialog title={t.ask} onclose={restoring.dismiss}>
    <p>
      <strong>{picked.name}</strong>
      {#if picked.made_at}<br /><span class="soft">{t.made(moment(picked.made_at))}</span>{/if}
      {#if picked.last_order}<br /><span class="soft">{t.lastOrder}: {day(picked.last_order)}</span>{/if}
    </p>
    <Stats
      stats={[
        ...(picked.orders > 0 || picked.reviews === 0 ? [{ label: t.orders, value: number(picked.orders) }] : []),
        ...(picked.reviews > 0 ? [{ label: t.reviews, value: number(picked.reviews) }] : []),
        { label: t.comments, value: number(picked.comments) },
      ]}
    />
    {#if app().has_orders || app().failure}
      <Notice mood="caution" title={t.replaces}>{app().failure ? t.salvages : t.stays}</Notice>
    {/if}
    <Failure error={restoring.running.error} />
    {#snippet actions()}
      <Button disabled={restoring.running.busy} onclick={restoring.dismiss}>{t.cancel}</Button>
      <Button kind="primary" busy={restoring.running.busy} onclick={restoring.restore}>{t.restore}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
