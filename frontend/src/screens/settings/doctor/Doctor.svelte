<!-- @component Tests all that Tanda needs from outside, and offers the one test that costs money. -->
<script lang="ts">
  import Stethoscope from '@lucide/svelte/icons/stethoscope';
  import { call } from '../../../api/client';
  import { Action, poll } from '../../../api/requests.svelte';
  import type { ProbeOffer, TestResult } from '../../../api/types.gen';
  import { t } from '../../../i18n/doctor';
  import { usd } from '../../../i18n/format';
  import Button from '../../../ui/Button.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Setting from '../Setting.svelte';
  import ProbeDialog from './ProbeDialog.svelte';
  import Result from './Result.svelte';

  let { onspent }: { onspent: () => unknown } = $props();

  const checking = new Action();
  const following = new Action();
  let batch = $state.raw<TestResult>();
  let rest = $state.raw<TestResult[]>([]);
  let offered = $state.raw<ProbeOffer>();

  const inUse = $derived(rest.filter(({ outcome }) => outcome !== 'skipped'));
  const unused = $derived(rest.filter(({ outcome }) => outcome === 'skipped').map(({ title }) => title));

  function invitation({ again, estimate_usd, ceiling_usd }: ProbeOffer) {
    if (again) return t.offerAgain;
    return ceiling_usd < 0.01 ? t.underACent : t.offer(usd(estimate_usd));
  }

  function show(result: TestResult) {
    batch = result;
    onspent();
  }

  const check = () =>
    checking.run(async () => {
      const checkup = await call('doctor/run', {});
      rest = checkup.rest;
      show(checkup.batch);
    });

  poll(async () => {
    if (batch?.outcome === 'waiting') await following.run(() => call('doctor/follow', {}).then(show));
  }, 3000);
</script>

<Setting title={t.title} lead={t.lead}>
  <div class="cluster">
    <Button icon={Stethoscope} busy={checking.busy} onclick={check}>{batch ? t.runAgain : t.run}</Button>
    <p class="soft small">{checking.busy ? t.running : t.free}</p>
  </div>
  <div aria-live="polite">
    {#if batch}
      {const offer = $derived(batch.offer)}
      <ul {@attach (list) => list.scrollIntoView({ block: 'nearest' })}>
        {#each inUse as result (result)}<Result {result} />{/each}
        <Result result={batch}>
          {#if offer}
            <Button onclick={() => (offered = offer)}>{invitation(offer)}</Button>
          {/if}
        </Result>
      </ul>
      {#if unused.length > 0}<p class="soft small">{t.notInUse(unused.join(', '))}</p>{/if}
    {/if}
  </div>
  <Failure error={checking.error ?? following.error} />
</Setting>

{#if offered}<ProbeDialog offer={offered} onsent={show} onclose={() => (offered = undefined)} />{/if}

<style>
  ul {
    margin: 0 0 0.75rem;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    list-style: none;
  }
</style>
