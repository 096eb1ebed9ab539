<!-- @component Says so when the key that she has just saved did not pass its test. -->
<script lang="ts">
  import type { KeyStatus } from '../../api/types.gen';
  import { t } from '../../i18n/settings';
  import Notice from '../../ui/Notice.svelte';

  let { status }: { status: KeyStatus } = $props();
</script>

{#if status.untested}
  <Notice mood="caution">{status.untested === 'no_credit' ? t.key.cannotPay : t.key.untested}</Notice>
{/if}
