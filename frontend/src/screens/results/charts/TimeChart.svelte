<!-- @component A card with figures over time: a chart, or for the keyboard a table of the same numbers. -->
<script lang="ts" generics="Step">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../../../i18n/results';
  import { app } from '../../../shell/app';
  import Card from '../../../ui/Card.svelte';
  import Table from '../../../ui/Table.svelte';
  import TextButton from '../../../ui/TextButton.svelte';
  import { draw } from './draw';
  import Figure from './Figure.svelte';
  import Legend from './Legend.svelte';
  import type { Axis, Plot } from './series';

  interface Props {
    title: string;
    lead?: string;
    plot: Plot<Step>;
    axis: Axis<Step>;
    actions?: Snippet;
  }

  let { title, lead, plot, axis, actions }: Props = $props();

  const systemDark = new MediaQuery('prefers-color-scheme: dark');
  let asTable = $state(false);
</script>

<Card {title} {lead} {actions}>
  {#if asTable}
    <div class="plot table">
      <Table label={title}>
        {#snippet head()}
          <th>{axis.title}</th>
          {#each plot.series as { name }, index (index)}<th class="number">{name}</th>{/each}
        {/snippet}
        {#each plot.steps.toReversed() as figures (figures)}
          <tr>
            <th>{axis.label(figures, 'short')}</th>
            {#each plot.series as { name, value, narrowing }, index (index)}
              <td class="number">
                <Figure
                  of="{name}, {axis.label(figures, 'long')}"
                  text={plot.format(value(figures))}
                  onclick={plot.open && value(figures)
                    ? () => plot.open?.({ ...axis.filter?.(figures), ...narrowing })
                    : undefined}
                />
              </td>
            {/each}
          </tr>
        {/each}
      </Table>
    </div>
  {:else}
    <div class="plot" role="img" aria-label={t.chartOf(title)}>
      {#key `${app().preferences.theme} ${systemDark.current}`}
        <canvas {@attach (canvas) => draw(canvas, plot, axis)}></canvas>
      {/key}
    </div>
  {/if}
  <footer class="small">
    <div>
      {#if !asTable && (plot.series.length > 1 || plot.kind === 'line')}<Legend series={plot.series} />{/if}
    </div>
    <TextButton onclick={() => (asTable = !asTable)}>{asTable ? t.asChart : t.asTable}</TextButton>
  </footer>
</Card>

<style>
  .plot {
    position: relative;
    height: 14rem;
  }
  .table {
    display: grid;
    margin-inline: -0.625rem;
    padding-inline: 0.625rem;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    white-space: nowrap;
  }
  .table :global(thead th) {
    position: sticky;
    top: 0;
    background: var(--surface);
  }
  footer {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 1rem;
  }
</style>
