<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import { call } from '../../api/client';
  import { Action, query } from '../../api/requests.svelte';
  import type { Copy, Verdict } from '../../api/types.gen';
  import { days, t } from '../../i18n/repeats';
  import { appState } from '../../shell/app';
  import { onChange } from '../../shell/changes.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import Select from '../../ui/Select.svelte';
  import Cleaning from './Cleaning.svelte';
  import Impact from './Impact.svelte';
  import Orders from './Orders.svelte';
  import ReportDialog from './ReportDialog.svelte';
  import Suspects from './Suspects.svelte';

  let incident = $state(0);
  let writing = $state(false);

  const repeats = query(() => call('repeats/view', { incident }));
  onChange(repeats.reload);
  const view = $derived(repeats.value);
  const study = $derived(view?.study);
  // An object would put keys that are whole numbers in rising order, and the latest must come first.
  const incidents = $derived(
    Object.fromEntries((view?.incidents ?? []).map(({ id, from, to }) => [`+${id}`, days(from, to) || t.undated])),
  );

  const deciding = new Action();
  async function decide(send: () => Promise<unknown>) {
    if (deciding.busy) return;
    await deciding.run(() => send().finally(repeats.reload));
    await appState.reload();
  }
  const decideSuspects = (suspects: number[], verdict: Verdict) =>
    decide(() => call('repeats/decide-suspects', { suspects, verdict }));
  const decideCopy = (copy: Copy, verdict: Verdict) =>
    decide(() =>
      copy.line
        ? call('repeats/decide-restored', { line: copy.line, verdict })
        : call('repeats/decide-copy', { import: copy.import, position: copy.position, verdict }),
    );
  const applyCopy = (copy: Copy) =>
    decide(() => call('repeats/apply-copy', { import: copy.import, position: copy.position }));

  function closeReport() {
    writing = false;
    void repeats.reload();
  }
</script>

<Page
  title={t.title}
  eyebrow={(study && view?.incidents.length === 1 && days(study.from, study.to)) || undefined}
  lead={study ? t.lead(study.rows, study.real_orders) : view?.suspects.length ? t.onlySuspects : undefined}
>
  {#snippet actions()}
    {#if view && study}
      {#if view.incidents.length > 1}
        <Select
          label={t.incident}
          labelHidden
          value="+{study.id}"
          options={incidents}
          onchange={(id) => (incident = Number(id))}
        />
      {/if}
      <Button kind="primary" icon={FileText} onclick={() => (writing = true)}>{t.write}</Button>
    {/if}
  {/snippet}
  <Failure error={repeats.error} retry={repeats.reload} />
  <Failure error={deciding.error} />
  {#if view}
    {#if view.suspects.length > 0}
      <Suspects suspects={view.suspects} undecided={view.undecided} ondecide={decideSuspects} />
    {/if}
    {#if study}
      {#key study.id}
        <Impact {study} />
        <Cleaning {study} />
        <Orders orders={study.repeated} unlisted={view.unlisted} ondecide={decideCopy} onapply={applyCopy} />
      {/key}
    {:else if view.suspects.length === 0}
      <Empty title={t.emptyTitle} lead={t.emptyLead} />
    {/if}
  {:else if !repeats.error}
    <Loading />
  {/if}
</Page>

{#if writing && study}<ReportDialog {study} onclose={closeReport} />{/if}
