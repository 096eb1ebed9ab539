<!-- @component Warns when a scheduled run could not reach her key, or, before the first, when it will not. -->
<script lang="ts">
  import type { ScheduledRun, Source } from '../../../api/types.gen';
  import { t } from '../../../i18n/unattended';
  import Notice from '../../../ui/Notice.svelte';

  let { source = 'none', last }: { source: Source | undefined; last?: ScheduledRun | null } = $props();

  const reached = $derived(last?.key_reached ?? source === 'keychain');
</script>

{#if source !== 'none' && !reached}
  <Notice mood="caution" title={t.schedule.noKey}>{t.schedule.whyNoKey[source]} {t.schedule.meanwhile}</Notice>
{/if}
