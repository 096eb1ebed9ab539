<!-- @component Says that a comment's customer had ordered before, and opens those orders. -->
<script lang="ts">
  import { call } from '../../api/client';
  import { query } from '../../api/requests.svelte';
  import { t } from '../../i18n/customers';
  import TextButton from '../../ui/TextButton.svelte';
  import HistoryDialog from '../results/customers/HistoryDialog.svelte';

  let { line }: { line: number } = $props();
  let open = $state(false);

  const history = query(() => call('results/customer-history', { line, offset: 0, limit: 0 }));
</script>

{#if history.value?.earlier}
  {const { earlier, complaints } = $derived(history.value)}
  <p>
    <TextButton onclick={() => (open = true)}>
      {t.earlier(earlier)}{complaints > 0 ? `, ${t.complaints(complaints)}` : ''}
    </TextButton>
  </p>
{/if}
{#if open}<HistoryDialog {line} onclose={() => (open = false)} />{/if}

<style>
  p {
    margin-top: 0.125rem;
    font-size: 0.75rem;
  }
</style>
