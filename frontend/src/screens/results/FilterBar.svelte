<!-- @component Sets the shared filter. It offers only what the data can be told apart by. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { call } from '../../api/client';
  import { query } from '../../api/requests.svelte';
  import { t } from '../../i18n/filters';
  import { onChange } from '../../shell/changes.svelte';
  import { clearFilter, filter, isFiltered, setFilter } from '../../shell/filter.svelte';
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/Select.svelte';
  import { periods } from './periods';

  const choices = query(() => call('results/choices', {}));
  onChange(choices.reload);

  const lists = $derived([
    { key: 'source', all: t.allSources, names: choices.value?.sources ?? [] },
    { key: 'branch', all: t.allBranches, names: choices.value?.branches ?? [] },
    { key: 'product', all: t.allProducts, names: choices.value?.products ?? [] },
    { key: 'channel', all: t.allChannels, names: choices.value?.channels ?? [] },
  ] as const);

  // An object lists keys that look like numbers first, so a product called 7 needs a prefix to keep its place.
  const keyOf = (name = '') => name && `=${name}`;

  function choosePeriod(period: string) {
    const [from, to] = period.split('/');
    setFilter({ from, to });
  }
</script>

<div class="cluster" role="group" aria-label={t.filters}>
  {#if choices.value?.from}
    <div class={['choice', { set: filter.from }]} style:flex-grow={t.allTime.length}>
      <Select
        label={t.period}
        labelHidden
        value={filter.from ? `${filter.from}/${filter.to}` : ''}
        options={{ '': t.allTime, ...periods(choices.value) }}
        onchange={choosePeriod}
      />
    </div>
  {/if}
  {#each lists.filter(({ key, names }) => names.length > 1 || filter[key]) as { key, all, names } (key)}
    {const offered = $derived([...names, filter[key] ?? ''].filter(Boolean))}
    <div class={['choice', { set: filter[key] }]} style:flex-grow={all.length}>
      <Select
        label={t[key]}
        labelHidden
        value={keyOf(filter[key])}
        options={{ '': all, ...Object.fromEntries(offered.map((name) => [keyOf(name), name])) }}
        onchange={(chosen) => setFilter({ [key]: chosen.slice(1) })}
      />
    </div>
  {/each}
  {#if isFiltered()}<Button kind="quiet" icon={X} onclick={clearFilter}>{t.clear}</Button>{/if}
</div>

<style>
  .cluster {
    flex: 1;
    gap: 0.375rem;
    min-height: 2.375rem;
  }
  /* Each grows by the length of its words, so that none is cut while another has room. */
  .choice {
    flex-basis: 2.5rem;
    min-width: 8rem;
    max-width: 11.5rem;
  }
  .choice :global(select) {
    padding-inline: 0.5rem 1.5rem;
  }
  .set :global(select) {
    border-color: var(--accent);
    background: var(--accent-wash);
    font-weight: 550;
  }
</style>
