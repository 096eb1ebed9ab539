<!-- @component The address to share a private sheet with, ready to be copied. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { t } from '../../i18n/sheets';
  import Button from '../../ui/Button.svelte';
  import { copyFrom } from '../../ui/clipboard';

  let { address }: { address: string } = $props();

  let field: HTMLInputElement;
  let copied = $state(false);

  const copy = async () => (copied = await copyFrom(field));
</script>

<div>
  <input bind:this={field} class="control" aria-label={t.guide.address} readonly value={address} />
  <Button icon={copied ? Check : Copy} onclick={copy}>{copied ? t.guide.copied : t.guide.copy}</Button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
  }
  input {
    background: var(--sunken);
    text-overflow: ellipsis;
  }
</style>
