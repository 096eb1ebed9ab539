<!-- @component Why a sheet is not up to date, if it is not. A held refresh opens its preview. -->
<script lang="ts">
  import { call } from '../../api/client';
  import { Action } from '../../api/requests.svelte';
  import type { ConnectedSheet } from '../../api/types.gen';
  import { t } from '../../i18n/sheets';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { flow } from '../import/flow.svelte';
  import { needsPreview } from './connected.svelte';

  let { sheet }: { sheet: ConnectedSheet } = $props();

  const opening = new Action();
  const review = () => opening.run(() => call('sheets/review', { id: sheet.id }).then(flow.review));
</script>

{#if sheet.why}
  <Notice mood="caution" title={sheet.held ? undefined : t.failed(sheet.name)}>
    {sheet.why.message}
    {#snippet actions()}
      {#if needsPreview(sheet)}
        <Button busy={opening.busy} onclick={review}>{t.review}<span class="unseen">{sheet.name}</span></Button>
      {:else if sheet.why?.code === 'unfinished_import'}
        <Button href="#import">{t.seeImport}</Button>
      {/if}
    {/snippet}
  </Notice>
  <Failure error={opening.error} />
{/if}
