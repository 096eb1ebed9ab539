<!-- @component The sheets whose changes wait for her. -->
<script lang="ts">
  import { connectedSheets, needsPreview } from './connected.svelte';
  import Trouble from './Trouble.svelte';

  const connected = connectedSheets();
</script>

{#each connected.value?.sheets.filter(needsPreview) ?? [] as sheet (sheet.id)}<Trouble {sheet} />{/each}
