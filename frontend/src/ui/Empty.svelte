<!-- @component What a screen shows when it has nothing yet, with the step that would fill it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Tray from './Tray.svelte';

  interface Props {
    title: string;
    lead: string;
    filled?: number;
    children?: Snippet;
  }

  let { title, lead, filled = 0, children }: Props = $props();
</script>

<div class="empty">
  <Tray {filled} />
  <h2>{title}</h2>
  <p class="soft">{lead}</p>
  <div class="cluster">{@render children?.()}</div>
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    padding: 11vh 1rem 2rem;
    text-align: center;
  }
  h2,
  .cluster {
    margin-top: 1rem;
  }
  p {
    max-width: 28rem;
  }
</style>
