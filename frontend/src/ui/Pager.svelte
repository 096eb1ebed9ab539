<!-- @component The way through a list that is shown a page at a time. It is absent if one page holds it all. -->
<script lang="ts">
  import { t } from '../i18n/common';
  import Button from './Button.svelte';

  interface Props {
    offset: number;
    limit: number;
    total: number;
    onchange: (offset: number) => unknown;
  }

  let { offset, limit, total, onchange }: Props = $props();
</script>

{#if total > limit}
  <div class="cluster">
    <p class="soft small" role="status">{t.range(offset + 1, Math.min(offset + limit, total), total)}</p>
    <Button disabled={offset === 0} onclick={() => onchange(offset - limit)}>{t.previous}</Button>
    <Button disabled={offset + limit >= total} onclick={() => onchange(offset + limit)}>{t.next}</Button>
  </div>
{/if}

<style>
  p {
    flex: 1;
  }
</style>
