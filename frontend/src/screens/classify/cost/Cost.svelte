<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClaudeStatus, Estimate, Scope } from '../../../api/types.gen';
  import { t } from '../../../i18n/cost';
  import { pesos, usd } from '../../../i18n/format';
  import { app } from '../../../shell/app';
  import { goToPart } from '../../../shell/route';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import Stats from '../../../ui/Stats.svelte';
  import { relabelling } from '../relabelling.svelte';
  import Consent from './Consent.svelte';
  import Models from './Models.svelte';
  import Outgoing from './Outgoing.svelte';
  import Relabel from './Relabel.svelte';

  interface Props {
    /** The price of the comments that Claude has never labelled. */
    unlabelled: Estimate;
    /** The same, with those labelled under earlier topics. */
    whole: Estimate;
    views: Snippet;
    onqueued: (status: ClaudeStatus) => void;
  }

  let { unlabelled, whole, views, onqueued }: Props = $props();

  let model = $state<string>();
  let proposed = $state.raw<Scope>();

  const estimate = $derived(relabelling.wanted || unlabelled.requests === 0 ? whole : unlabelled);
  const { scope, requests, comments, budget, models, pesos_per_usd: rate } = $derived(estimate);
  const cost = $derived(models.find(({ id }) => id === model) ?? models[0]);
  const trialSize = $derived(cost?.trial_size ?? 0);
  const trialFirst = $derived(trialSize > 0);
</script>

{#if requests === 0 || !cost}
  <Page title={t.section} actions={views}>
    {#if !app().has_comments}
      <Empty title={t.emptyTitle} lead={t.emptyLead}>
        <Button kind="primary" href="#import">{t.emptyAction}</Button>
      </Empty>
    {:else}
      <Empty title={t.doneTitle} lead={t.doneLead} filled={1} />
    {/if}
  </Page>
{:else}
  <Page title={t.title} lead="{t.lead(requests)} {comments > requests ? t.repeats : ''}" actions={views}>
    {#if whole.outdated > 0}<Relabel {whole} />{/if}
    <Stats
      stats={[
        { label: t.estimate, value: usd(cost.batch_usd), note: pesos(cost.batch_usd * rate) },
        { label: t.ceiling, value: usd(cost.ceiling_usd), note: pesos(cost.ceiling_usd * rate) },
        { label: t.left, value: usd(budget.left_usd), note: t.ofBudget(usd(budget.monthly_usd)) },
      ]}
    />
    <Models {estimate} chosen={cost} onchoose={(id) => (model = id)} />
    {#if !cost.fits}
      <Notice mood="caution">
        {t.overBudgetLead}
        {#snippet actions()}<Button onclick={() => goToPart('settings', 'claude')}>{t.changeBudget}</Button>{/snippet}
      </Notice>
    {/if}
    <Outgoing {scope} />

    {#snippet footer()}
      <p class="soft small">{t.nothingSent}</p>
      <Button
        kind={trialFirst ? 'secondary' : 'primary'}
        main={!trialFirst}
        disabled={!cost.fits}
        onclick={() => (proposed = scope)}
      >
        {t.all}
      </Button>
      {#if trialFirst}
        <Button kind="primary" main onclick={() => (proposed = { ...scope, limit: trialSize })}>
          {t.trial(trialSize)}
        </Button>
      {/if}
    {/snippet}
  </Page>
  {#if proposed}<Consent scope={proposed} model={cost.id} {onqueued} onclose={() => (proposed = undefined)} />{/if}
{/if}
