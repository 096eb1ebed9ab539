<!-- @component Topics, products or channels, each with a bar of its tones. -->
<script lang="ts">
  import type { GroupFigures } from '../../../api/types.gen';
  import { number, percent } from '../../../i18n/format';
  import { t } from '../../../i18n/results';
  import { openComments } from '../../../shell/filter.svelte';
  import Figure from '../charts/Figure.svelte';
  import Ranking from '../charts/Ranking.svelte';
  import { tones } from './tones';

  interface Props {
    heading: string;
    rows: Pick<GroupFigures, 'name' | 'filter' | 'labelled' | 'positive' | 'neutral' | 'negative'>[];
    few?: number;
    /** Gives every bar the same length, to compare shares and not counts. */
    shares?: boolean;
  }

  let { heading, rows, few, shares }: Props = $props();

  const longest = $derived(Math.max(...rows.map(({ labelled }) => labelled)));
</script>

<Ranking {rows} {few} headings={[heading, t.complaints, t.total]}>
  {#snippet bar(row)}
    <div style:width="{shares ? 100 : (row.labelled / longest) * 100}%">
      {#each tones().filter(({ count }) => row[count] > 0) as { tone, count, name, token } (tone)}
        {const label = $derived(`${row.name}, ${name}: ${number(row[count])}`)}
        <button
          type="button"
          aria-label={label}
          title={label}
          style:flex-grow={row[count]}
          style:background="var({token})"
          style:color="var(--on-{tone})"
          onclick={() => openComments({ ...row.filter, tone })}
        >
          <span class={{ long: row[count] > 999 }}>{number(row[count])}</span>
        </button>
      {/each}
    </div>
  {/snippet}
  {#snippet numbers({ name, negative, labelled, filter })}
    <td>
      <Figure
        of="{name}, {t.complaints}"
        text={percent(negative / labelled)}
        onclick={negative ? () => openComments({ ...filter, tone: 'negativo' }) : undefined}
      />
    </td>
    <td>
      <Figure
        of="{name}, {t.total}"
        text={number(labelled)}
        onclick={() => openComments({ ...filter, labelled: true })}
      />
    </td>
  {/snippet}
</Ranking>

<style>
  div {
    display: flex;
    gap: 2px;
  }
  button {
    container-type: inline-size;
    flex-basis: 0;
    min-width: 0.375rem;
    height: 1.5rem;
    padding: 0;
    border: 0;
    border-radius: 0.25rem;
    font-size: 0.75rem;
    font-weight: 600;
    outline-offset: 1px;
    cursor: pointer;
  }
  button:hover {
    filter: brightness(1.1);
  }
  @container (width < 1.75rem) {
    span {
      display: none;
    }
  }
  @container (width < 3.25rem) {
    .long {
      display: none;
    }
  }
</style>
