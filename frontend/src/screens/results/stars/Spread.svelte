<!-- @component How many ratings gave each number of stars. Those with a comment can be opened. -->
<script lang="ts">
  import type { Stars } from '../../../api/types.gen';
  import { number } from '../../../i18n/format';
  import { t } from '../../../i18n/stars';
  import { openComments } from '../../../shell/filter.svelte';
  import Figure from '../charts/Figure.svelte';
  import Ranking from '../charts/Ranking.svelte';

  let { stars }: { stars: Stars } = $props();

  const rows = $derived(stars.spread.map((count) => ({ ...count, name: `${count.stars} ★` })));
  const longest = $derived(Math.max(...rows.map(({ ratings }) => ratings)));
  const hasComments = $derived(rows.some(({ comments }) => comments > 0));
</script>

<div>
  <Ranking {rows} headings={hasComments ? [t.rating, t.total, t.withComment] : [t.rating, t.total]}>
    {#snippet bar({ ratings })}
      {#if ratings > 0}<div class="bar" style:width="{(ratings / longest) * 100}%"></div>{/if}
    {/snippet}
    {#snippet numbers({ stars, ratings, comments, filter })}
      <td>{number(ratings)}</td>
      {#if hasComments}
        <td>
          <Figure
            of="{t.stars(stars)}, {t.withComment}"
            text={number(comments)}
            onclick={comments ? () => openComments(filter) : undefined}
          />
        </td>
      {/if}
    {/snippet}
  </Ranking>
</div>

<style>
  .bar {
    min-width: 0.25rem;
    height: 0.75rem;
    border-radius: 0.25rem;
    background: var(--star);
  }
</style>
