<!-- @component The price of what is yet to be classified, and the batches already sent. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { call } from '../../api/client';
  import { Action, poll, query } from '../../api/requests.svelte';
  import type { ClaudeStatus } from '../../api/types.gen';
  import { t } from '../../i18n/cost';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Cost from './cost/Cost.svelte';
  import { price, relabelling } from './relabelling.svelte';
  import Waiting from './waiting/Waiting.svelte';

  const status = query(() => call('claude/status', {}));
  poll(status.reload, 2000);

  // This key changes whenever texts are sent or come back, which makes the estimate load again.
  const progressKey = $derived.by(() => {
    if (!status.value) return undefined;
    const { queued, in_flight, uncertain, labelled, batches } = status.value;
    return [queued, in_flight, uncertain, labelled, ...batches.map(({ state }) => state)].join();
  });
  const estimate = query(async () => {
    if (!progressKey) return undefined;
    const [unlabelled, whole] = await Promise.all([price(false), price(true)]);
    return { unlabelled, whole };
  });
  onDestroy(() => (relabelling.wanted = false));

  // The view is chosen once, so that it does not change under her eyes when a batch ends.
  let view = $state<'cost' | 'waiting'>();
  $effect(() => {
    if (view || !status.value || !estimate.value) return;
    const allSent = estimate.value.whole.requests === 0 && status.value.batches.length > 0;
    view = (status.value.under_way || allSent) && !relabelling.wanted ? 'waiting' : 'cost';
  });

  function show(latest: ClaudeStatus) {
    status.set(latest);
    view = 'waiting';
  }

  // The sending starts once its screen is on show, where she can cancel it. The status carries its failure.
  function send(queued: ClaudeStatus) {
    show(queued);
    void new Action().run(() => call('claude/refresh', {}).then(status.reload));
  }
</script>

{#snippet views()}
  {#if view && status.value && (status.value.batches.length > 0 || status.value.under_way)}
    <Segmented label={t.section} value={view} options={t.views} onchange={(chosen) => (view = chosen)} />
  {/if}
{/snippet}

{#if status.error ?? estimate.error}
  <Page title={t.section}>
    <Failure error={status.error ?? estimate.error} retry={status.error ? status.reload : estimate.reload} />
  </Page>
{:else if !view || !status.value || !estimate.value}
  <Loading />
{:else if view === 'cost'}
  <Cost {...estimate.value} {views} onqueued={send} />
{:else}
  <Waiting
    status={status.value}
    {views}
    onstatus={show}
    onrest={estimate.value.whole.requests > 0 ? () => (view = 'cost') : undefined}
  />
{/if}
