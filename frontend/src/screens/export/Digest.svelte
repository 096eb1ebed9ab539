<!-- @component A few lines about what `filter` selects, copied as soon as they arrive. They stay on show and selected, since a webview may refuse to copy. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { call } from '../../api/client';
  import { query } from '../../api/requests.svelte';
  import type { Filter } from '../../api/types.gen';
  import { t } from '../../i18n/export';
  import Button from '../../ui/Button.svelte';
  import { copyFrom } from '../../ui/clipboard';
  import Dialog from '../../ui/Dialog.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Notice from '../../ui/Notice.svelte';

  let { filter, onclose }: { filter: Filter; onclose: () => unknown } = $props();

  const digest = query(() => call('export/digest', filter));
  let field = $state<HTMLTextAreaElement>();
  let copied = $state<boolean>();

  async function copy() {
    if (field) copied = await copyFrom(field);
  }

  $effect(() => void copy());
</script>

<Dialog title={t.digest} {onclose}>
  {#if digest.value}
    <textarea class="control" aria-label={t.digestText} rows="13" readonly value={digest.value} bind:this={field}
    ></textarea>
    {#if copied !== undefined}
      <Notice mood={copied ? 'good' : undefined}>{copied ? t.copied : t.copyByHand}</Notice>
    {/if}
  {:else if !digest.error}
    <Loading />
  {/if}
  <Failure error={digest.error} retry={digest.reload} />
  {#snippet actions()}
    <Button icon={Copy} disabled={!digest.value} onclick={copy}>{t.copyAgain}</Button>
    <Button kind="primary" onclick={onclose}>{t.done}</Button>
  {/snippet}
</Dialog>

<style>
  textarea {
    height: auto;
    padding-block: 0.5rem;
    font-size: 0.875rem;
    resize: none;
  }
</style>
