<script lang="ts">
  import { call } from '../../../api/client';
  import { query } from '../../../api/requests.svelte';
  import type { Edit, Options, PickedFile } from '../../../api/types.gen';
  import { t as common } from '../../../i18n/common';
  import { t } from '../../../i18n/preview';
  import { t as start } from '../../../i18n/start';
  import { app } from '../../../shell/app';
  import Button from '../../../ui/Button.svelte';
  import Card from '../../../ui/Card.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Loading from '../../../ui/Loading.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import { flow } from '../flow.svelte';
  import Password from '../start/Password.svelte';
  import Changes from './Changes.svelte';
  import Columns from './Columns.svelte';
  import Examples from './Examples.svelte';
  import Question from './Question.svelte';
  import Reading from './Reading.svelte';

  let { file }: { file: PickedFile } = $props();

  const id = $derived(file.id);
  const options = $derived(flow.optionsFor(id));
  const reading = query(() => call('import/preview', { file: id, options }));
  const preview = $derived(reading.value);
  const ready = $derived(preview && !preview.question && !reading.error);
  const toWrite = $derived(ready && preview ? preview.counts.added + preview.counts.updated : 0);

  const leftOut = $derived(preview?.sheets.filter(({ taken }) => !taken).map(({ name }) => name) ?? []);
  const waiting = $derived(app().files.map((each) => each.id));
  const unfinished = $derived(app().unfinished);
  const status = $derived.by(() => {
    if (preview?.continues) return '';
    const writes = toWrite + (preview?.counts.removed ?? 0) + (preview?.counts.rejected ?? 0);
    return ready && writes === 0 ? t.nothingNew : t.nothingSaved;
  });
  const action = $derived.by(() => {
    if (preview?.continues) return start.resume;
    return toWrite > 0 ? t.start(toWrite) : t.startPlain;
  });
  const unreadable = $derived(reading.error && !preview);

  const change = (changes: Options) => flow.answer(id, changes);
  const edit = (edit: Edit) => change({ edits: [...(options.edits ?? []), edit] });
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
    {#if unfinished}
      <Notice mood="caution" title={t.replaces(unfinished.file)}>{t.replacesLead(unfinished.rows)}</Notice>
    {/if}
    {#if preview.question}
      <Question question={preview.question} onanswer={change} />
    {:else if ready}
      <Changes {preview} />
    {/if}
    {#if leftOut.length > 0}<Notice>{t.leftOut(leftOut.join(', '))}</Notice>{/if}
    <Card title={t.columns} lead={t.columnsLead}>
      <Columns columns={preview.columns} onedit={edit} />
      <Reading {preview} onchange={change} />
    </Card>
    {#if ready}<Examples {preview} />{/if}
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
        onclick={() => flow.start(id, options)}
      >
        {action}
      </Button>
    {/if}
  {/snippet}
</Page>
