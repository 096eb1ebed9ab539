<!-- @component Suggests the schedule the first time that a batch of hers is on its way. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import { call } from '../../../api/client';
  import { Action, query } from '../../../api/requests.svelte';
  import { t } from '../../../i18n/unattended';
  import Button from '../../../ui/Button.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import KeyWarning from '../../settings/unattended/KeyWarning.svelte';

  // A computer that cannot schedule gets no offer. Settings says why.
  const offer = query(() => call('schedule/offer', {}));
  const key = query(() => call('key/status', {}));
  const accepting = new Action();
  let on = $state(false);

  const accept = () => accepting.run(async () => ({ on } = await call('schedule/set', { on: true })));
</script>

{#if on}
  <Notice mood="good" icon={Clock}>{t.offer.accepted}</Notice>
  <KeyWarning source={key.value?.source} />
{:else if offer.value?.due}
  <Notice icon={Clock} title={t.offer.title}>
    {t.offer.lead}
    {#snippet actions()}
      <Button kind="quiet" onclick={() => offer.set({ due: false })}>{t.offer.decline}</Button>
      <Button busy={accepting.busy} onclick={accept}>{t.offer.accept}</Button>
    {/snippet}
  </Notice>
  <Failure error={accepting.error} />
{/if}
