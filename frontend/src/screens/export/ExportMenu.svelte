<!-- @component The button of a page's header that offers what `filter` selects as a file, or as a few lines to paste. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Filter } from '../../api/types.gen';
  import { t } from '../../i18n/export';
  import Button from '../../ui/Button.svelte';
  import Digest from './Digest.svelte';
  import ExportChoices from './ExportChoices.svelte';

  let { filter }: { filter: Filter } = $props();
  let open = $state(false);
  let digest = $state(false);
</script>

<Button icon={Download} onclick={() => (open = true)}>{t.export}</Button>
{#if open}<ExportChoices {filter} onclose={() => (open = false)} ondigest={() => (digest = true)} />{/if}
{#if digest}<Digest {filter} onclose={() => (digest = false)} />{/if}
