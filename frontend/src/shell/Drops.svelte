<!--
  @component Takes files dropped anywhere. Every drag event is claimed, or WebKitGTK would show the file in place of
  the page. In the window the page never sees the file: Go takes its path, and announces it as "tanda:files".
-->
<script lang="ts">
  import { on } from 'svelte/events';
  import { t } from '../i18n/common';
  import { flow } from '../screens/import/flow.svelte';
  import Tray from '../ui/Tray.svelte';
  import { appState } from './app';

  // Entering a child fires before leaving its parent, so the drag is over the page while this is above zero.
  let depth = $state(0);

  function move(event: DragEvent, step: number) {
    event.preventDefault();
    depth = Math.max(depth + step, 0);
  }

  function drop(event: DragEvent) {
    move(event, -depth);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0 && appState.value?.window === false) void flow.upload(files);
  }

  $effect(() =>
    on(window, 'tanda:files', () => {
      depth = 0;
      void flow.review();
    }),
  );
</script>

<svelte:window
  ondragstartcapture={(event) => event.preventDefault()}
  ondragentercapture={(event) => move(event, 1)}
  ondragovercapture={(event) => move(event, 0)}
  ondragleavecapture={(event) => move(event, -1)}
  ondropcapture={drop}
  onpointermove={() => (depth = 0)}
/>

{#if depth > 0}
  <div>
    <Tray filled={1} width={200} />
    <p class="display">{t.dropHere}</p>
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1.5rem;
    outline: 2px dashed var(--accent);
    outline-offset: -1.25rem;
    background: color-mix(in srgb, var(--page) 94%, transparent);
    font-size: 1.75rem;
    pointer-events: none;
  }
</style>
