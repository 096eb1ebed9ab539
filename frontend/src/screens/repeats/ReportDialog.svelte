<!-- @component Asks for the times that only she knows, and saves the incident's report. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Saving } from '../../api/saving.svelte';
  import type { IncidentAnalysis } from '../../api/types.gen';
  import { t as common } from '../../i18n/common';
  import { t } from '../../i18n/repeats';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import SavedFile from '../../ui/SavedFile.svelte';
  import { written } from './row';

  let { study, onclose }: { study: IncidentAnalysis; onclose: () => unknown } = $props();

  const steps = ['detected', 'mitigated', 'resolved'] as const;
  const saving = new Saving();

  // A day and a time of day apart, since the day is nearly always the incident's, and she then types only the time.
  function split(moment: string) {
    const [date = '', time = ''] = moment.split('T');
    return { date, time };
  }
  const given = $state(untrack(() => steps.map((step) => ({ step, ...split(study.times[step] || study.to) }))));

  function save() {
    const times = { ...study.times };
    for (const { step, date, time } of given) times[step] = time && `${date}T${time}`;
    void saving.save('repeats/report', { incident: study.id, times });
  }
</script>

<Dialog title={t.report} {onclose} onsubmit={save}>
  <p class="soft">{t.reportLead}</p>
  <p>{study.began ? t.began(written(split(study.began))) : t.untimed}</p>
  {#each given as moment (moment.step)}
    {const name = $derived(t.moments[moment.step])}
    <div class="moment">
      <strong class="small">{name}</strong>
      <Field type="date" label={t.dayOf(name)} labelHidden required={Boolean(moment.time)} bind:value={moment.date} />
      <Field type="time" label={t.timeOf(name)} labelHidden bind:value={moment.time} />
    </div>
  {/each}
  <SavedFile {saving} />
  {#snippet actions()}
    <Button onclick={onclose}>{saving.outcome ? t.done : common.cancel}</Button>
    <Button kind="primary" submit busy={saving.busy}>{t.save}</Button>
  {/snippet}
</Dialog>

<style>
  .moment {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 0.5rem;
  }
</style>
