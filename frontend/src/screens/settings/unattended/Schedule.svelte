<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import { call } from '../../../api/client';
  import { Action, query } from '../../../api/requests.svelte';
  import type { ScheduledRun, Source } from '../../../api/types.gen';
  import { moment } from '../../../i18n/format';
  import { t } from '../../../i18n/unattended';
  import Failure from '../../../ui/Failure.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import KeyWarning from './KeyWarning.svelte';

  let { last, keySource }: { last: ScheduledRun | null | undefined; keySource: Source | undefined } = $props();

  const schedule = query(() => call('schedule/get', {}));
  const on = $derived(schedule.value?.on ?? false);
  const switching = new Action();
  const setOn = (on: boolean) => switching.run(() => call('schedule/set', { on }).then(schedule.set));
</script>

<Switch label={t.schedule.label} hint={t.schedule.hint} {on} busy={switching.busy} onchange={setOn} />
{#if on}
  <Notice icon={Clock}>{last ? t.schedule.lastRan(moment(last.at)) : t.schedule.notYet}</Notice>
  <KeyWarning source={keySource} {last} />
{/if}
<!-- A computer with no scheduler is no failure of hers, and must not pull the page down here on every visit. -->
{#if schedule.error && !switching.error}<Notice mood="caution">{schedule.error.message}</Notice>{/if}
<Failure error={switching.error} />
