<script lang="ts">
  import { app } from '../../shell/app';
  import { flow } from './flow.svelte';
  import Preview from './preview/Preview.svelte';
  import Importing from './progress/Importing.svelte';
  import Receipt from './progress/Receipt.svelte';
  import Start from './start/Start.svelte';

  const progress = $derived(flow.progress);
  const file = $derived(app().files[0]);
</script>

{#if progress?.running}
  <Importing record={progress.import} />
{:else if progress?.import?.state === 'done'}
  <Receipt record={progress.import} />
{:else if file && !progress}
  {#key file.id}<Preview {file} />{/key}
{:else}
  <Start />
{/if}
