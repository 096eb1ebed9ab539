<!-- @component The exact text that would leave: the first messages at a glance, and all of it on request. -->
<script lang="ts">
  import { call, type Page } from '../../../api/client';
  import { query } from '../../../api/requests.svelte';
  import type { Scope } from '../../../api/types.gen';
  import { t } from '../../../i18n/cost';
  import Button from '../../../ui/Button.svelte';
  import Card from '../../../ui/Card.svelte';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import PagedDialog from '../../../ui/PagedDialog.svelte';
  import Quotes from '../../../ui/Quotes.svelte';

  let { scope }: { scope: Scope } = $props();

  const load = (page: Page) => call('claude/outgoing', { scope, ...page });
  const first = query(() => load({ offset: 0, limit: 3 }));
  let open = $state(false);
</script>

{#snippet messages(texts: string[])}
  <div><Quotes quotes={texts.map((text) => ({ text }))} /></div>
{/snippet}

<Card title={t.outgoing} lead={t.outgoingLead}>
  {#snippet actions()}<Button onclick={() => (open = true)}>{t.seeOutgoing}</Button>{/snippet}
  <Failure error={first.error} retry={first.reload} />
  {@render messages(first.value?.comments ?? [])}
</Card>

{#if open && first.value}
  <PagedDialog title={t.outgoing} total={first.value.total} {load} onclose={() => (open = false)}>
    {#snippet children(page)}
      <Disclosure title={t.instructions}>
        <pre>{page.instructions}</pre>
        <pre>{page.schema}</pre>
      </Disclosure>
      {@render messages(page.messages)}
    {/snippet}
  </PagedDialog>
{/if}

<style>
  pre {
    padding: 0.875rem 1rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font: var(--text-small) / 1.5 var(--font-text);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  div :global(p) {
    white-space: normal;
  }
</style>
