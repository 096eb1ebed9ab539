<!-- @component The two ways to let Tanda read a sheet, step by step. -->
<script lang="ts">
  import type { Action } from '../../api/requests.svelte';
  import type { ServiceAccount } from '../../api/types.gen';
  import { t as common } from '../../i18n/common';
  import { t } from '../../i18n/sheets';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Field from '../../ui/Field.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import AccountAddress from './AccountAddress.svelte';
  import AccountFile from './AccountFile.svelte';

  interface Props {
    link: string;
    opening: Action;
    onconnect: (credentials?: string) => unknown;
    onclose: () => unknown;
  }

  let { link = $bindable(), opening, onconnect, onclose }: Props = $props();

  let way = $state<keyof typeof t.guide.ways>('shared');
  let account = $state.raw<ServiceAccount>();

  function choose(next: typeof way) {
    way = next;
    opening.error = undefined;
  }
</script>

<Dialog title={t.guide.title} {onclose} onsubmit={() => onconnect(way === 'private' ? account?.path : undefined)}>
  <div><Segmented label={t.guide.way} value={way} options={t.guide.ways} onchange={choose} /></div>
  {#if way === 'shared'}
    <ol class="small">
      {#each t.guide.sharedSteps as step (step)}<li>{step}</li>{/each}
    </ol>
    <Notice mood="caution">{t.exposed}</Notice>
  {:else}
    <ol class="small">
      <li>{t.guide.makeAccount}</li>
      <li>
        {t.guide.keepFile}
        <div><AccountFile bind:account /></div>
      </li>
      <li>
        {t.guide.share}
        <div>
          {#if account}
            {#key account.address}<AccountAddress address={account.address} />{/key}
          {:else}
            <p class="soft">{t.guide.noAddress}</p>
          {/if}
        </div>
      </li>
    </ol>
  {/if}
  <Field label={t.link.label} spellcheck="false" required bind:value={link} />
  <Failure error={opening.error} />
  {#snippet actions()}
    <Button onclick={onclose}>{common.cancel}</Button>
    <Button kind="primary" submit disabled={way === 'private' && !account} busy={opening.busy}>
      {t.link.connect}
    </Button>
  {/snippet}
</Dialog>

<style>
  ol {
    display: grid;
    gap: 0.5rem;
    padding-left: 1.5rem;
  }
  li::marker {
    color: var(--accent);
    font-weight: 600;
  }
  li div {
    display: grid;
    gap: 0.5rem;
    margin-top: 0.375rem;
  }
</style>
