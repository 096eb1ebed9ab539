<!-- @component What Tanda does without her: the watched folder, the schedule and the standing consent. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { poll, query, type Query } from '../../../api/requests.svelte';
  import type { Budget, Source } from '../../../api/types.gen';
  import { t } from '../../../i18n/unattended';
  import Failure from '../../../ui/Failure.svelte';
  import Setting from '../Setting.svelte';
  import Folder from './Folder.svelte';
  import HeldFiles from './HeldFiles.svelte';
  import Schedule from './Schedule.svelte';
  import StandingConsent from './StandingConsent.svelte';

  let { budget, keySource }: { budget: Query<Budget>; keySource: Source | undefined } = $props();

  const watch = query(() => call('watch/status', {}));
  poll(watch.reload, 10_000);
</script>

<Setting title={t.watch.title} lead={t.watch.lead}>
  <Failure error={watch.error} retry={watch.reload} />
  {#if watch.value}
    {const { files } = $derived(watch.value)}
    <Folder status={watch.value} onchange={watch.set} />
    {#if files.length > 0}
      <h3>{t.watch.waiting(files.length)}</h3>
      <HeldFiles {files} onchange={watch.set} />
    {/if}
  {/if}
</Setting>

<Setting title={t.schedule.title} lead={t.schedule.lead}>
  <Schedule last={watch.value?.last_scheduled} {keySource} />
  <StandingConsent {budget} />
</Setting>
