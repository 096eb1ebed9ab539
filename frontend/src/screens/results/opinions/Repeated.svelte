<!-- @component What several customers wrote alike, in their own words. -->
<script lang="ts">
  import type { Overview } from '../../../api/types.gen';
  import { t } from '../../../i18n/results';
  import { openComments } from '../../../shell/filter.svelte';
  import Card from '../../../ui/Card.svelte';
  import Redacted from '../../../ui/Redacted.svelte';
  import Shortlist from '../charts/Shortlist.svelte';

  let { overview }: { overview: Overview } = $props();

  const lists = $derived([
    { title: t.complaints, items: overview.complaints, tone: 'negativo' },
    { title: t.suggestions, items: overview.suggestions, tone: 'neutro' },
    { title: t.praise, items: overview.praise, tone: 'positivo' },
  ]);
</script>

{#if lists.some(({ items }) => items.length > 0)}
  <Card title={t.repeated}>
    <div class="lists">
      {#each lists as { title, items, tone } (tone)}
        <div class="stack">
          <h3 style:border-color="var(--tone-{tone})">{title}</h3>
          <Shortlist {items} few={5}>
            {#snippet children(shown)}
              {#each shown as { text, count, filter }, index (index)}
                <button type="button" onclick={() => openComments(filter)}>
                  <q><Redacted {text} /></q>
                  <span class="soft small">{t.times(count)}</span>
                </button>
              {:else}
                <p class="soft small">{t.nothingRepeats}</p>
              {/each}
            {/snippet}
          </Shortlist>
        </div>
      {/each}
    </div>
  </Card>
{/if}

<style>
  .lists {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 1.75rem;
  }
  .stack {
    gap: 0.25rem;
  }
  h3 {
    margin-bottom: 0.25rem;
    padding-bottom: 0.375rem;
    border-bottom: 2px solid;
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
