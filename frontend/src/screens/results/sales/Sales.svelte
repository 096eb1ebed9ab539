<!-- @component Sales, orders and customers. It shows only what her columns can tell. -->
<script lang="ts">
  import type { Overview } from '../../../api/types.gen';
  import { t as filters } from '../../../i18n/filters';
  import { money, number, percent } from '../../../i18n/format';
  import { t } from '../../../i18n/sales';
  import { openComments } from '../../../shell/filter.svelte';
  import Card from '../../../ui/Card.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Stats from '../../../ui/Stats.svelte';
  import SalesByMonth from './SalesByMonth.svelte';
  import SalesRanking from './SalesRanking.svelte';

  let { overview }: { overview: Overview } = $props();

  const { headline, choices, months } = $derived(overview);
  const open = $derived(headline.comments > 0 ? openComments : undefined);

  const stats = $derived.by(() => {
    const { sales_cents, orders, cancelled, ticket_cents, customers, returning } = headline;
    return [
      choices.has_amounts && { label: t.sales, value: money(sales_cents) },
      { label: t.orders, value: number(orders), note: cancelled > 0 ? t.cancelled(cancelled) : undefined },
      choices.has_amounts && { label: t.ticket, value: money(ticket_cents), note: t.perOrder },
      customers > 0 && {
        label: t.returning,
        value: percent(returning / customers),
        note: t.ofCustomers(returning, customers),
      },
    ]
      .filter((stat) => stat !== false)
      .map((stat) => ({ ...stat, open: open && (() => open({})) }));
  });
  const groups = $derived(
    [
      { title: t.byProduct, heading: filters.product, rows: overview.products },
      { title: t.byChannel, heading: filters.channel, rows: overview.channels },
    ].filter(({ rows }) => rows.length > 1),
  );
</script>

<Stats {stats} />
{#if months.length > 1}<SalesByMonth {months} {choices} {open} />{/if}
{#if groups.length > 0}
  <div class="pair">
    {#each groups as { title, heading, rows } (title)}
      <Card {title}><SalesRanking {heading} {rows} hasAmounts={choices.has_amounts} /></Card>
    {/each}
  </div>
{/if}
{#if !choices.has_comments}<Notice>{t.noComments}</Notice>{/if}
