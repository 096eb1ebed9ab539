<!-- @component Tells of the outdated labels. Beside new comments, sending them again is her choice. -->
<script lang="ts">
  import type { Estimate } from '../../../api/types.gen';
  import { relabelTitle, t } from '../../../i18n/topics';
  import Notice from '../../../ui/Notice.svelte';
  import { relabelling } from '../relabelling.svelte';

  let { whole }: { whole: Estimate } = $props();
</script>

<Notice title={relabelTitle(whole)}>
  {#if whole.before_mentions > 0}{t.gain}{/if}
  {t.kept}
  {#snippet actions()}
    {#if whole.requests > whole.outdated}
      <label class="cluster"><input type="checkbox" bind:checked={relabelling.wanted} /> {t.include}</label>
    {/if}
  {/snippet}
</Notice>

<style>
  label {
    font-weight: 550;
    cursor: pointer;
  }
</style>
