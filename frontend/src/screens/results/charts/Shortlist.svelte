<!-- @component Shows the first few of a list, and the rest when asked. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { t } from '../../../i18n/results';
  import TextButton from '../../../ui/TextButton.svelte';

  let { items, few, children }: { items: Item[]; few: number; children: Snippet<[Item[]]> } = $props();
  let whole = $state(false);
</script>

{@render children(whole ? items : items.slice(0, few))}
{#if items.length > few}
  <p class="small">
    <TextButton onclick={() => (whole = !whole)}>{whole ? t.fewer : t.more(items.length - few)}</TextButton>
  </p>
{/if}
