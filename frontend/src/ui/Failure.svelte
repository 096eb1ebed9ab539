<!-- @component Shows a failure, if there is one, and scrolls it into view. -->
<script lang="ts">
  import { t } from '../i18n/common';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';

  let { error, retry }: { error: { message: string } | null | undefined; retry?: () => unknown } = $props();
</script>

{#if error}
  <div {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
    <Notice mood="bad">
      {error.message}
      {#snippet actions()}
        {#if retry}<Button onclick={retry}>{t.retry}</Button>{/if}
      {/snippet}
    </Notice>
  </div>
{/if}
