<script lang="ts">
  import { call } from '../../../api/client';
  import { query } from '../../../api/requests.svelte';
  import type { AbsentChoice, Edit, Options, PickedFile, RowFilter } from '../../../api/types.gen';
  import { t as common } from '../../../i18n/common';
  import { t } from '../../../i18n/preview';
  import { t as sheets } from '../../../i18n/sheets';
  import { t as start } from '../../../i18n/start';
  import { app } from '../../../shell/app';
  import Button from '../../../ui/Button.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Loading from '../../../ui/Loading.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import { flow } from '../flow.svelte';
  import Password from '../start/Password.svelte';
  import AbsentRows from './AbsentRows.svelte';
  import Changes from './Changes.svelte';
  import Doubt from './Doubt.svelte';
  import Examples from './Examples.svelte';
  import Layout from './Layout.svelte';
  import LeftOut from './LeftOut.svelte';
  import Question from './Question.svelte';
  import Reading from './Reading.svelte';
  import RowFilters from './RowFilters.svelte';
  import Summary from './Summary.svelte';

  let { file }: { file: PickedFile } = $props();

  const id = $derived(file.id);
  const options = $derived(flow.optionsFor(id));
  const reading = query(() => call('import/preview', { file: id, options }));
  const preview = $derived(reading.value);
  const counted = $derived(preview && !preview.question && !reading.error);
  const doubt = $derived(counted && !preview?.continues ? preview?.doubts[0] : undefined);
  const ready = $derived(counted && !doubt);
  const toWrite = $derived(ready && preview ? preview.counts.added + preview.counts.updated : 0);

  // Another reading lacks other rows, so her choice holds only for the preview that she made it on.
  let decided = $state.raw<{ on: unknown; choice: AbsentChoice }>();
  const absent = $derived(decided?.on === preview ? decided?.choice : undefined);
  const toRemove = $derived(absent === 'remove' && preview ? preview.absent : 0);

  let readingChoices = $state<Reading>();
  let filtering = $state(false);

  const waiting = $derived(app().files.map((each) => each.id));
  const unfinished = $derived(app().unfinished);
  const status = $derived.by(() => {
    if (preview?.continues) return '';
    if (doubt || preview?.question) return t.answerFirst;
    const writes = toWrite + toRemove + (preview?.counts.removed ?? 0) + (preview?.counts.rejected ?? 0);
    return ready && writes === 0 ? t.nothingNew : t.nothingSaved;
  });
  const action = $derived.by(() => {
    if (preview?.continues) return start.resume;
    if (ready && toRemove > 0) return t.startAndRemove(toRemove);
    return toWrite > 0 ? t.start(toWrite) : t.startPlain;
  });
  const unreadable = $derived(reading.error && !preview);

  const change = (changes: Options) => flow.answer(id, changes);
  const edit = (edit: Edit) => change({ edits: [...(options.edits ?? []), edit] });
  const settle = (answer: Options) => flow.setOptions(id, { password: options.password, ...answer });
  const filter = (changed: RowFilter[]) => {
    const others = options.filters?.filter(({ header }) => !changed.some((each) => each.header === header));
    change({ filters: [...(others ?? []), ...changed] });
  };
  const chooseRows = () => (filtering = true);
  const dismiss = () => flow.dismiss(id);
</script>

<Page title={t.title} eyebrow={file.of > 1 ? t.position(file.name, file.turn, file.of) : file.name}>
  {#if reading.error?.code === 'password_needed'}
    {#if !reading.busy}
      <Password message={reading.error.message} onpassword={(password) => change({ password })} onclose={dismiss} />
    {/if}
  {:else}
    <Failure error={reading.error ?? flow.running.error ?? flow.picking.error} />
  {/if}

  {#if preview?.continues}
    {#if unfinished}
      <Notice title={t.continues(unfinished.rows, unfinished.file_rows)}>{t.continuesLead}</Notice>
    {/if}
    <Examples {preview} />
  {:else if preview}
    <div class="understood">
      {#if counted}<Summary {preview} unsure={!!doubt} />{/if}
      <LeftOut {preview} onrows={chooseRows} onsheets={() => readingChoices?.reveal()} />
    </div>
    {#if file.exposed}<Notice mood="caution">{sheets.exposed}</Notice>{/if}
    {#if unfinished}
      <Notice mood="caution" title={t.replaces(unfinished.file)}>{t.replacesLead(unfinished.rows)}</Notice>
    {/if}
    {#if preview.question}
      {#key preview.question.code}<Question question={preview.question} busy={reading.busy} onanswer={change} />{/key}
    {:else if doubt}
      {const onrows = $derived(preview.filters.length > 0 ? chooseRows : undefined)}
      {#key doubt.id}
        <Doubt {doubt} more={preview.doubts.length - 1} busy={reading.busy} onanswer={settle} {onrows} />
      {/key}
    {/if}
    {#if counted}<Changes {preview} />{/if}
    {#if ready && preview.absent > 0}
      <AbsentRows {preview} choice={absent} onchoose={(choice) => (decided = { on: preview, choice })} />
    {/if}
    <Layout {preview} onedit={edit}>
      <Reading bind:this={readingChoices} {preview} {options} onchange={change} onrows={chooseRows} />
    </Layout>
    {#if counted}<Examples {preview} />{/if}
    {#if filtering}<RowFilters choices={preview.filters} onchange={filter} onclose={() => (filtering = false)} />{/if}
  {:else if reading.busy}
    <Loading label={t.opening} />
  {/if}

  {#snippet footer()}
    <p class="soft small">{status}</p>
    <Button onclick={() => flow.dismiss(...waiting)}>{waiting.length > 1 ? t.cancelAll : common.cancel}</Button>
    {#if waiting.length > 1}
      <Button kind={unreadable ? 'primary' : 'secondary'} onclick={dismiss}>{t.skip}</Button>
    {:else if unreadable}
      <Button kind="primary" onclick={flow.choose}>{t.chooseAnother}</Button>
    {/if}
    {#if !unreadable}
      <Button
        kind="primary"
        main
        disabled={!ready}
        busy={reading.busy || flow.running.busy}
        onclick={() => flow.start(id, { ...options, absent })}
      >
        {action}
      </Button>
    {/if}
  {/snippet}
</Page>

<style>
  /* It reads as the title's lead. */
  .understood {
    display: grid;
    gap: 0.125rem;
    margin-top: -1rem;
  }
  .understood:not(:has(:global(p))) {
    display: none;
  }
</style>
