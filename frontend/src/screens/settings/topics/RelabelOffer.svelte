<!-- @component Says what relabelling would cost, while some labels are older than her changes, or than mentions. -->
<script lang="ts">
  import { query } from '../../../api/requests.svelte';
  import { usd } from '../../../i18n/format';
  import { relabelTitle, t } from '../../../i18n/topics';
  import { go } from '../../../shell/route';
  import { prompt } from '../../../shell/topics.svelte';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { price, relabelling } from '../../classify/relabelling.svelte';

  const estimate = query(async () => prompt.value && price(true));
  const quote = $derived(estimate.value?.models[0]);

  function seeCost() {
    relabelling.wanted = true;
    go('classify');
  }
</script>

{#if estimate.value?.outdated && quote}
  <Notice mood={estimate.value.before_mentions > 0 ? 'plain' : 'caution'} title={relabelTitle(estimate.value)}>
    {#if estimate.value.before_mentions > 0}{t.gain}{/if}
    {t.offer(usd((quote.batch_usd * estimate.value.outdated) / estimate.value.requests))}
    {#snippet actions()}<Button onclick={seeCost}>{t.seeCost}</Button>{/snippet}
  </Notice>
{/if}
