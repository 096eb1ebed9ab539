<!-- @component The urgent problems that were named lately, which stand above everything. -->
<script lang="ts">
  import Siren from '@lucide/svelte/icons/siren';
  import type { RankedProblem } from '../../../api/types.gen';
  import { day } from '../../../i18n/format';
  import { t } from '../../../i18n/priorities';
  import { openComments } from '../../../shell/filter.svelte';
  import TextButton from '../../../ui/TextButton.svelte';
  import FixButton from '../fixes/FixButton.svelte';
  import Fixes from '../fixes/Fixes.svelte';
  import QuoteList from './QuoteList.svelte';

  let { problems }: { problems: RankedProblem[] } = $props();

  // Several problems get one quote each, so that the rest of the screen stays in sight.
  const quotesEach = $derived(problems.length > 1 ? 1 : 2);
</script>

<section aria-label={t.urgent}>
  <h2><Siren size={16} />{t.urgent}</h2>
  {#each problems as { key, name, comments, base, last_date, quotes, advice, filter } (key)}
    <article aria-label={name}>
      <div>
        <h3 class="display">{name}</h3>
        <p class="small">
          <TextButton onclick={() => openComments(filter)}>{t.share(comments, base)}</TextButton>
          {#if last_date}<span class="soft">{t.lastOn(day(last_date))}</span>{/if}
        </p>
      </div>
      <div class="stack">
        <QuoteList quotes={quotes.slice(0, quotesEach)} />
        <p class="advice">{advice}</p>
        <Fixes problem={key} />
      </div>
      <FixButton problem={key} {name} />
    </article>
  {/each}
</section>

<style>
  section {
    --accent: var(--bad);
    --tone: var(--bad);
    padding: 0.875rem 1.5rem 0.125rem;
    border: 1px solid color-mix(in srgb, var(--bad) 35%, var(--bad-wash));
    border-radius: var(--radius-large);
    background: var(--bad-wash);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    color: var(--bad);
    font: 700 0.75rem var(--font-text);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  article {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 4fr) auto;
    align-items: start;
    gap: 0.5rem 1.25rem;
    padding-block: 0.375rem 0.875rem;
  }
  article + article {
    padding-top: 0.875rem;
    border-top: 1px solid color-mix(in srgb, var(--bad) 18%, var(--bad-wash));
  }
  h3 {
    font-size: 1.25rem;
  }
  .small {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
  }
  .stack {
    gap: 0.375rem;
  }
  .advice {
    font-size: 0.875rem;
    font-weight: 550;
    line-height: 1.4;
  }
</style>
