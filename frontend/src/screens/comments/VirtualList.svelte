<!-- @component A list box of any length, with rows of one height, that draws only those in view. -->
<script lang="ts">
  import { createVirtualizer } from '@tanstack/svelte-virtual';
  import { untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';

  interface Props {
    label: string;
    count: number;
    rowHeight: number;
    /** Kept in view whenever it changes. */
    selected: number | undefined;
    onselect: (index: number) => unknown;
    onview: (first: number, last: number) => unknown;
    row: Snippet<[number]>;
  }

  let { label, count, rowHeight, selected, onselect, onview, row }: Props = $props();
  const id = $props.id();

  // Browsers cap an element's height. A longer list is squeezed: a pixel of scroll bar stands for `scale` of the list.
  const tallest = 8_000_000;
  let box = $state<HTMLElement>();
  let boxHeight = $state(0);
  const length = $derived(count * rowHeight);
  const scale = $derived(length > tallest ? (length - boxHeight) / (tallest - boxHeight) : 1);

  let offset = $state(0);
  let scrollTop = $state(0);
  let report: ((offset: number, scrolling: boolean) => void) | undefined;

  const virtual = createVirtualizer<HTMLElement, HTMLElement>({
    count: 0,
    overscan: 8,
    estimateSize: () => rowHeight,
    getScrollElement: () => box ?? null,
    observeElementOffset: (_, listener) => void (report = listener),
    scrollToFn: () => undefined, // the offset is ours to keep
  });
  const rows = $derived($virtual.getVirtualItems());

  $effect(() => {
    if (box) untrack(() => $virtual).setOptions({ count });
  });
  $effect(() => report?.(offset, false));
  $effect(() => {
    const [first, last] = [rows[0], rows.at(-1)];
    if (first && last) untrack(() => onview(first.index, last.index));
  });
  $effect(() => {
    const top = selected === undefined ? undefined : selected * rowHeight;
    if (length) untrack(() => scrollTo(top === undefined ? offset : clamp(offset, top + rowHeight - boxHeight, top)));
  });

  const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

  function scrollTo(wanted: number) {
    if (!box) return;
    offset = clamp(wanted, 0, Math.max(length - boxHeight, 0));
    box.scrollTop = offset / scale;
    scrollTop = box.scrollTop;
  }

  function followScrollBar() {
    if (!box || box.scrollTop === scrollTop) return;
    scrollTop = box.scrollTop;
    offset = scrollTop * scale;
  }

  // In a squeezed list the wheel would skip rows.
  function steadyWheel(element: HTMLElement) {
    if (scale === 1) return;
    const onWheel = (event: WheelEvent) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      scrollTo(offset + event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : rowHeight / 2));
    };
    return on(element, 'wheel', onWheel, { passive: false });
  }

  export const focus = () => box?.focus();
  export const rewind = () => scrollTo(0);
</script>

<div
  class="box"
  role="listbox"
  tabindex="0"
  aria-label={label}
  aria-activedescendant={rows.some(({ index }) => index === selected) ? `${id}-${selected}` : undefined}
  onscroll={followScrollBar}
  bind:this={box}
  bind:clientHeight={boxHeight}
  {@attach steadyWheel}
>
  <div class="track" style:height="{Math.min(length, tallest)}px">
    {#each rows as { index, start } (index)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the box has the focus) -->
      <div
        id="{id}-{index}"
        role="option"
        aria-selected={index === selected}
        aria-posinset={index + 1}
        aria-setsize={count}
        style:height="{rowHeight}px"
        style:top="{start - offset + scrollTop}px"
        onclick={() => onselect(index)}
      >
        {@render row(index)}
      </div>
    {/each}
  </div>
</div>

<style>
  .box {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    overflow-anchor: none;
    outline: none;
  }
  .track {
    position: relative;
    overflow: hidden;
  }
  [role='option'] {
    position: absolute;
    inset-inline: 0;
    border-bottom: 1px solid var(--line);
    cursor: pointer;
  }
  [role='option']:hover {
    background: var(--hover);
  }
  [role='option'][aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
  .box:focus-visible [aria-selected='true'] {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
</style>
