<!-- @component Rows that only look like copies, for her to decide. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Suspect, Verdict } from '../../api/types.gen';
  import { t } from '../../i18n/repeats';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import Shortlist from '../results/charts/Shortlist.svelte';
  import { sold, written } from './row';

  interface Props {
    suspects: Suspect[];
    undecided: number;
    ondecide: (suspects: number[], verdict: Verdict) => unknown;
  }

  let { suspects, undecided, ondecide }: Props = $props();

  // They come with the undecided first, but one that she decides must not move from under her hand.
  const places = untrack(() => new Map(suspects.map(({ id }, place) => [id, place])));
  const steady = $derived(suspects.toSorted((a, b) => (places.get(a.id) ?? -1) - (places.get(b.id) ?? -1)));
  const waiting = $derived(suspects.filter(({ verdict }) => verdict === 'undecided').map(({ id }) => id));
</script>

<Card title={t.suspects} lead={t.suspectsLead(undecided)}>
  {#snippet actions()}
    {#if waiting.length > 1}
      <Button onclick={() => ondecide(waiting, 'copy')}>{t.allCopies(waiting.length)}</Button>
    {/if}
  {/snippet}
  <Shortlist items={steady} few={5}>
    {#snippet children(shown)}
      <ul>
        {#each shown as { id, kind, verdict, rows, like }, index (index)}
          {const open = $derived(verdict === 'undecided')}
          <li>
            <div>
              <strong>{rows.map(sold).join(' + ') || t.unnamed}</strong>
              <p class="soft small">
                {t.rows(rows.map(({ row }) => row))} ({written(rows[0] ?? like)}): {t.suspicions[kind](like.row)}
                {like.time && t.at(like.time)}
              </p>
            </div>
            <div class="verdict cluster">
              {#if verdict === 'undecided'}
                <Button kind="quiet" onclick={() => ondecide([id], 'real')}>{t.isReal}</Button>
              {:else}
                <Badge mood={verdict === 'real' ? 'good' : 'plain'}>{t.verdicts[verdict]}</Badge>
              {/if}
              <Button kind={open ? 'secondary' : 'quiet'} onclick={() => ondecide([id], open ? 'copy' : 'undecided')}>
                {open ? t.isCopy : t.takeBack}
              </Button>
            </div>
          </li>
        {/each}
      </ul>
    {/snippet}
  </Shortlist>
</Card>

<style>
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding-block: 0.75rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  li:last-child {
    padding-bottom: 0;
  }
  .verdict {
    flex: none;
  }
</style>
