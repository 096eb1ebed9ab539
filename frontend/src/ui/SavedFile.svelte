<!-- @component Says where a saved file went, or why it was not saved. -->
<script lang="ts">
  import type { Saving } from '../api/saving.svelte';
  import { t } from '../i18n/saving';
  import Failure from './Failure.svelte';
  import Notice from './Notice.svelte';

  let { saving }: { saving: Saving } = $props();
  const outcome = $derived(saving.outcome);
</script>

<Failure error={saving.error} />
{#if outcome}
  <Notice mood="good">{'path' in outcome ? t.savedAt(outcome.path) : t.downloaded(outcome.downloaded)}</Notice>
{/if}
