<!-- @component Says why there is no problem to rank. -->
<script lang="ts">
  import type { Overview } from '../../../api/types.gen';
  import { t } from '../../../i18n/priorities';
  import { isFiltered, openComments } from '../../../shell/filter.svelte';
  import TextButton from '../../../ui/TextButton.svelte';
  import Tray from '../../../ui/Tray.svelte';

  let { overview }: { overview: Overview } = $props();

  const { headline, problems } = $derived(overview);
</script>

{#if problems.length > 0}
  <p class="soft">{t.onlyUrgent}</p>
{:else if headline.negative > 0}
  <div>
    <h3 class="display">{t.vagueTitle}</h3>
    <p class="soft">{t.vagueLead}</p>
    <TextButton onclick={() => openComments({ tone: 'negativo' })}>{t.readNegative}</TextButton>
  </div>
{:else}
  <div>
    <Tray filled={1} />
    <h3 class="display">{t.noneTitle}</h3>
    <p class="soft">
      {t.noneLead(headline.labelled)}
      {#if isFiltered()}{t.noneFiltered}{/if}
    </p>
  </div>
{/if}

<style>
  div {
    display: grid;
    justify-items: center;
    gap: 0.375rem;
    align-content: center;
    min-height: 13rem;
    text-align: center;
  }
  h3 {
    margin-top: 0.5rem;
    font-size: var(--text-large);
  }
  p {
    max-width: 26rem;
  }
</style>
