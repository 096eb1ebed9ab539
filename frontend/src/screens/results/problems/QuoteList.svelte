<!-- @component Customers' own words. Each opens the comment that it comes from. -->
<script lang="ts">
  import type { Quote } from '../../../api/types.gen';
  import { roughDay } from '../../../i18n/format';
  import { openComments } from '../../../shell/filter.svelte';
  import Redacted from '../../../ui/Redacted.svelte';

  let { quotes, dated }: { quotes: Quote[]; dated?: boolean } = $props();
</script>

<ul>
  {#each quotes as { text, date, date_precision, filter }, index (index)}
    <li>
      <button type="button" onclick={() => openComments(filter)}>
        <q><Redacted {text} /></q>
        {#if dated && date}<time class="soft" datetime={date}>{roughDay(date, date_precision)}</time>{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    padding: 0 0 0 0.375rem;
    border-left: 2px solid color-mix(in srgb, var(--tone) 45%, transparent);
    list-style: none;
  }
  ul:empty {
    display: none;
  }
  button {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1rem;
    width: 100%;
    padding: 0.125rem 0 0.125rem 0.375rem;
    border: 0;
    border-radius: 0.375rem;
    background: none;
    outline-offset: 0;
    text-align: left;
    cursor: pointer;
  }
  button:hover q {
    color: var(--accent);
  }
  q {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.875rem;
    line-height: 1.45;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    quotes: '“' '”';
  }
  time {
    font-size: 0.75rem;
    white-space: nowrap;
  }
</style>
