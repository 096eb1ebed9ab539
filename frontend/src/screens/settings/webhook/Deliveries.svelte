<!-- @component How many deliveries have come, and what became of the last ones. -->
<script lang="ts">
  import type { WebhookStatus } from '../../../api/types.gen';
  import { moment } from '../../../i18n/format';
  import { t } from '../../../i18n/webhook';
  import { app } from '../../../shell/app';
  import Badge from '../../../ui/Badge.svelte';
  import Notice from '../../../ui/Notice.svelte';

  let { status }: { status: WebhookStatus } = $props();

  const moods = { waiting: 'plain', imported: 'good', unreadable: 'bad' } as const;

  const counts = $derived(
    (['accepted', 'repeated', 'waiting', 'unreadable'] as const)
      .filter((kind) => status[kind] > 0)
      .map((kind) => t.deliveries[kind](status[kind])),
  );
</script>

<div>
  <h3>{t.deliveries.title}</h3>
  <p class="soft small">{counts.join(' · ') || t.deliveries.none}</p>
</div>
{#if status.waiting > 0 && app().unfinished}<Notice>{t.deliveries.blocked}</Notice>{/if}
{#if status.deliveries.length > 0}
  <ol class="small" aria-label={t.deliveries.title}>
    {#each status.deliveries as { id, at, state, repeats, why } (id)}
      <li>
        <div class="cluster">
          <time datetime={at}>{moment(at)}</time>
          <Badge mood={moods[state]}>{t.deliveries.states[state]}</Badge>
          {#if repeats > 0 && !why}<span class="soft">{t.deliveries.repeated(repeats)}</span>{/if}
        </div>
        {#if why}<p>{why}</p>{/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    padding: 0;
    list-style: none;
  }
  li {
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
  }
  li p {
    margin-top: 0.25rem;
    overflow-wrap: anywhere;
  }
  time {
    font-variant-numeric: tabular-nums;
  }
</style>
