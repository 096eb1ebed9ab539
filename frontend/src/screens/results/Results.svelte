<script lang="ts">
  import { call } from '../../api/client';
  import { query } from '../../api/requests.svelte';
  import { money, number } from '../../i18n/format';
  import { t } from '../../i18n/results';
  import { app } from '../../shell/app';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import Stats from '../../ui/Stats.svelte';
  import Topics from './Topics.svelte';

  const breakdown = query(() => call('results/topics', {}));
  const { totals } = $derived(app());
</script>

<Page title={t.title}>
  {#if totals.lines > 0}
    <Stats
      stats={[
        { label: t.orders, value: number(totals.orders) },
        { label: t.sales, value: money(totals.total_cents) },
        { label: t.comments, value: number(totals.comments) },
      ]}
    />
  {/if}
  {#if breakdown.error}
    <Failure error={breakdown.error} retry={breakdown.reload} />
  {:else if !breakdown.value}
    <Loading />
  {:else if breakdown.value.labelled > 0}
    <Topics topics={breakdown.value.topics} />
    {#if breakdown.value.unlabelled > 0}
      <Notice>
        {t.unlabelled(breakdown.value.unlabelled)}
        {#snippet actions()}<Button href="#classify">{t.classify}</Button>{/snippet}
      </Notice>
    {/if}
  {:else if totals.comments > 0}
    <Empty title={t.emptyTitle} lead={t.noLabels}><Button kind="primary" href="#classify">{t.classify}</Button></Empty>
  {:else}
    <Empty title={t.emptyTitle} lead={t.noComments}>
      <Button kind="primary" href="#import">{t.importFile}</Button>
    </Empty>
  {/if}
</Page>
