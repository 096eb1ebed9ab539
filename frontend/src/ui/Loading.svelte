<script lang="ts">
  import { t } from '../i18n/common';
  import Tray from './Tray.svelte';

  let { label }: { label?: string } = $props();
</script>

<div role="status">
  <Tray filled={0} width={120} baking />
  <p class="soft">{label ?? t.loading}</p>
</div>

<style>
  /* It appears late, so that a quick answer shows no flash. */
  div {
    display: grid;
    justify-items: center;
    gap: 1rem;
    padding-block: 14vh;
    animation: appear 0.3s 0.2s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
