<!-- @component Finds a customer by phone or a review’s author by name, shows what would go, and erases it once she confirms. -->
<script lang="ts">
  import { call } from '../../api/client';
  import { Action } from '../../api/requests.svelte';
  import type { CustomerCounts, Forgotten, Person } from '../../api/types.gen';
  import { t } from '../../i18n/erase';
  import { app, appState } from '../../shell/app';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Field from '../../ui/Field.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Setting from './Setting.svelte';

  const finding = new Action();
  const erasing = new Action();
  let by = $state<keyof Person>('phone');
  let typed = $state('');
  let found = $state.raw<{ counts: CustomerCounts; person: Person; by: keyof Person }>();
  let forgotten = $state.raw<Forgotten>();

  function find(event: SubmitEvent) {
    event.preventDefault();
    const asked = { person: { [by]: typed }, by }; // what she confirms is what was counted, even if she types on
    forgotten = erasing.error = undefined;
    return finding.run(async () => (found = { ...asked, counts: await call('customers/find', asked.person) }));
  }

  function erase(person: Person) {
    return erasing.run(async () => {
      forgotten = await call('customers/forget', person);
      [found, typed] = [undefined, ''];
      await appState.reload();
    });
  }

  function findBy(next: keyof Person) {
    [by, typed, finding.error] = [next, '', undefined];
  }

  const known = ({ orders, reviews }: CustomerCounts) => orders + reviews > 0;
  const close = () => (found = undefined);
</script>

<Setting title={t.title} lead={t.lead}>
  {#if app().sample}<Notice>{t.onlySample}</Notice>{/if}
  <form class="stack" onsubmit={find}>
    <Segmented label={t.by} value={by} options={t.ways} onchange={findBy} />
    <div class="person">
      <Field label={t[by].label} hint={t[by].hint} type={by === 'phone' ? 'tel' : 'text'} required bind:value={typed} />
    </div>
    <div class="cluster"><Button submit busy={finding.busy}>{t.find}</Button></div>
    <Failure error={finding.error} />
  </form>
  {#if forgotten}
    <div {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
      <Notice mood="good" title={known(forgotten) ? t.done : t.noted}>
        {[t.elsewhere, ...forgotten.deleted_copies.map(t.copyDeleted)].join(' ')}
      </Notice>
    </div>
  {/if}
  {#if !found}<Failure error={erasing.error} />{/if}
</Setting>

{#if found}
  {const { counts, person } = $derived(found)}
  {const words = $derived(t[found.by])}
  <Dialog title={t.ask} onclose={close}>
    <p><strong>{known(counts) ? words.found(counts) : words.unknown}</strong></p>
    <p>{known(counts) ? words.whatGoes : words.unknownNext}</p>
    <p>{words.onlyInText}</p>
    <Notice mood="caution" title={t.final}>{t.elsewhere}</Notice>
    <Failure error={erasing.error} />
    {#snippet actions()}
      <Button onclick={close}>{t.keep}</Button>
      <Button kind="primary" busy={erasing.busy} onclick={() => erase(person)}>{t.erase}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .person {
    max-width: 24rem;
  }
</style>
