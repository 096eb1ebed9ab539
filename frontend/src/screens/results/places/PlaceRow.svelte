<!-- @component One branch or source in its table. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Place } from '../../../api/types.gen';
  import { t } from '../../../i18n/places';
  import { openComments } from '../../../shell/filter.svelte';
  import Figure from '../charts/Figure.svelte';
  import type { Column } from './columns';

  let { place, columns, rename }: { place: Place; columns: Column[]; rename?: (name: string) => unknown } = $props();
</script>

<tr>
  <th scope="row" class={{ soft: !place.name }}>
    <div>
      {place.name || t.unnamed}
      {#if rename}
        <button
          type="button"
          aria-label={t.rename(place.name)}
          title={t.renameTitle}
          onclick={() => rename(place.name)}
        >
          <Pencil size={14} />
        </button>
      {/if}
    </div>
  </th>
  {#each columns as { heading, worded, cell } (heading)}
    {const shown = $derived(cell(place))}
    <td class={worded ? 'worded' : 'number'}>
      {#if shown}
        {const { text, note, urgent, opens } = $derived(shown)}
        {const open = $derived(place.filter && opens ? () => openComments({ ...place.filter, ...opens }) : undefined)}
        <span class="figure"><Figure of="{place.name}, {heading}" {text} onclick={open} /></span>
        <p class="soft">
          {#if urgent}<strong>{t.urgent}</strong>&nbsp;·&nbsp;
          {/if}{note}
        </p>
      {:else}
        <span class="soft" role="img" aria-label={t.nothing}>—</span>
      {/if}
    </td>
  {/each}
</tr>

<style>
  tr {
    vertical-align: baseline;
  }
  div {
    display: flex;
    align-items: baseline;
    gap: 0.25rem;
    min-width: 6rem;
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
    padding: 0.3125rem;
    border: 0;
    border-radius: 0.375rem;
    background: none;
    color: var(--ink-soft);
    line-height: 0;
    cursor: pointer;
  }
  button:hover {
    background: var(--accent-wash);
    color: var(--accent);
  }
  td.worded.worded {
    padding-left: 1.75rem;
  }
  .figure {
    font-weight: 600;
  }
  .figure :global(button) {
    text-align: inherit;
  }
  p {
    font-size: 0.75rem;
  }
  strong {
    color: var(--bad);
  }
</style>
