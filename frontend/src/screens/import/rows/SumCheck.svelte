<!-- @component Our sum of a file's amounts, against its totals row if it has one. -->
<script lang="ts">
  import Sigma from '@lucide/svelte/icons/sigma';
  import { money } from '../../../i18n/format';
  import { t } from '../../../i18n/rows';
  import Notice from '../../../ui/Notice.svelte';

  let { sum, stated }: { sum: number; stated: number | null } = $props();
</script>

{#if stated === sum}
  <Notice mood="good">{t.sumAgrees(money(sum))}</Notice>
{:else if stated !== null}
  <Notice mood="caution">{t.sumDiffers(money(sum), money(stated), money(Math.abs(sum - stated)))}</Notice>
{:else if sum !== 0}
  <Notice icon={Sigma}>{t.sum(money(sum))}</Notice>
{/if}
