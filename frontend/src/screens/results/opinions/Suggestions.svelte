<!-- @component What several customers asked for alike, in their own words. -->
<script lang="ts">
  import type { Repeated } from '../../../api/types.gen';
  import { t } from '../../../i18n/results';
  import { openComments } from '../../../shell/filter.svelte';
  import Card from '../../../ui/Card.svelte';
  import Redacted from '../../../ui/Redacted.svelte';
  import Shortlist from '../charts/Shortlist.svelte';

  let { suggestions }: { suggestions: Repeated[] } = $props();
</script>

<Card title={t.suggestions}>
  <div class="stack">
    <Shortlist items={suggestions} few={5}>
      {#snippet children(shown)}
        {#each shown as { text, count, filter }, index (index)}
          <button type="button" onclick={() => openComments(filter)}>
            <q><Redacted {text} /></q>
            <span class="soft small">{t.times(count)}</span>
          </button>
        {/each}
      {/snippet}
    </Shortlist>
  </div>
</Card>

<style>
  .stack {
    gap: 0.25rem;
  }
  button {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.75rem;
    margin-inline: -0.5rem;
    padding: 0.3125rem 0.5rem;
    border: 0;
    border-radius: 0.5rem;
    background: none;
    font-size: 0.875rem;
    text-align: left;
    cursor: pointer;
  }
  button:hover {
    background: var(--hover);
  }
  q {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    quotes: '“' '”';
  }
  span {
    white-space: nowrap;
  }
</style>
