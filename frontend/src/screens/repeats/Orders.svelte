<script lang="ts">
  import type { Copy, Order, Verdict } from '../../api/types.gen';
  import { t as common } from '../../i18n/common';
  import { t } from '../../i18n/repeats';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Shortlist from '../results/charts/Shortlist.svelte';
  import Copies from './Copies.svelte';
  import { sold, written } from './row';

  interface Props {
    orders: Order[];
    unlisted: number;
    ondecide: (copy: Copy, verdict: Verdict) => unknown;
    onapply: (copy: Copy) => unknown;
  }

  let { orders, unlisted, ondecide, onapply }: Props = $props();
  let restoring = $state.raw<Copy>();

  // Orders with a copy that differs come first, and open.
  const differs = ({ copies }: Order) => copies.some((copy) => copy.differs);
  const sorted = $derived(orders.toSorted((a, b) => Number(differs(b)) - Number(differs(a))));

  function restore() {
    if (restoring) ondecide(restoring, 'real');
    restoring = undefined;
  }
</script>

<Card title={t.copies} lead={t.copiesLead}>
  <Shortlist items={sorted} few={15}>
    {#snippet children(shown)}
      <ul>
        {#each shown as order, index (index)}
          {const open = $derived(index === 0 || differs(order))}
          <li>
            <Disclosure
              title="{order.original.product || t.unnamed} · {t.times(order.copies.length + 1)}"
              hint={[written(order.original), order.number].filter(Boolean).join(' · ')}
              startOpen={open}
            >
              <Copies
                {order}
                onrestore={(copy) => (restoring = copy)}
                onconfirm={(copy) => ondecide(copy, 'copy')}
                {onapply}
              />
            </Disclosure>
          </li>
        {/each}
      </ul>
    {/snippet}
  </Shortlist>
  {#if unlisted > 0}<p class="soft small">{t.unlisted(unlisted)}</p>{/if}
</Card>

{#if restoring}
  <Dialog title={t.restoreAsk(restoring.row)} onclose={() => (restoring = undefined)} onsubmit={restore}>
    <p><strong>{sold(restoring)}</strong><br /><span class="soft">{written(restoring)}</span></p>
    <p>{t.restoreLead}</p>
    {#snippet actions()}
      <Button onclick={() => (restoring = undefined)}>{common.cancel}</Button>
      <Button kind="primary" submit>{t.restoreYes}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    padding-block: 0.625rem;
    border-top: 1px solid var(--line);
  }
  li :global(summary strong) {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
