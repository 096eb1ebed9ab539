<!-- @component A problem's fixes with their verdicts, or nothing. With no problem it shows all, each under its problem's name. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { Action } from '../../../api/requests.svelte';
  import type { Assessment, Effect } from '../../../api/types.gen';
  import { t as common } from '../../../i18n/common';
  import { t } from '../../../i18n/fixes';
  import { day } from '../../../i18n/format';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import type { Mood } from '../../../ui/icon';
  import TextButton from '../../../ui/TextButton.svelte';
  import { fixes, fixesOf } from './fixes.svelte';

  let { problem }: { problem?: string } = $props();

  const moods: Record<Effect, Mood> = {
    better: 'good',
    looks_better: 'good',
    too_early: 'plain',
    same: 'caution',
    looks_worse: 'caution',
    worse: 'bad',
  };

  const shown = $derived(fixesOf(problem));
  let toRemove = $state.raw<Assessment>();
  const removing = new Action();

  function close() {
    toRemove = undefined;
    removing.error = undefined;
  }

  async function remove(fix: number) {
    fixes.set(await call('fixes/remove', { fix }));
    close();
  }
</script>

{#if shown.length > 0}
  <ul aria-label={t.list}>
    {#each shown as fix (fix.id)}
      <li>
        <div class="cluster">
          <Badge mood={moods[fix.verdict]}>{fix.title}</Badge>
          {#if !problem}<strong>{fix.name}</strong>{/if}
          <span class="date soft small">{t.fixedOn(day(fix.date))}</span>
          <span class="small"><TextButton onclick={() => (toRemove = fix)}>{t.remove}</TextButton></span>
        </div>
        {#if fix.note}<p class="note">{fix.note}</p>{/if}
        <p class="soft small">{fix.sentence}</p>
      </li>
    {/each}
  </ul>
{/if}

{#if toRemove}
  {const { id, name, date } = $derived(toRemove)}
  <Dialog title={t.askRemove} onclose={close} onsubmit={() => removing.run(() => remove(id))}>
    <p><strong>{name}</strong>, {day(date, 'long')}. {t.removeLead}</p>
    <Failure error={removing.error} />
    {#snippet actions()}
      <Button onclick={close}>{common.cancel}</Button>
      <Button kind="primary" submit busy={removing.busy}>{t.confirmRemove}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.5rem;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    gap: 0.3125rem;
    padding: 0.75rem 0.875rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .date {
    flex: 1;
  }
  .note {
    font-weight: 550;
    overflow-wrap: anywhere;
  }
</style>
