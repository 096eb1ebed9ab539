<!-- @component On an import's receipt, the way to its copies or to the suspects. -->
<script lang="ts">
  import { call } from '../../api/client';
  import { query } from '../../api/requests.svelte';
  import type { Import } from '../../api/types.gen';
  import { t } from '../../i18n/repeats';
  import { app } from '../../shell/app';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';

  let { record }: { record: Import } = $props();

  const undecided = query(async () =>
    record.copies === 0 && app().repeats ? (await call('repeats/view', { incident: 0 })).undecided : 0,
  );
</script>

{#snippet actions()}<Button href="#repeats">{t.see}</Button>{/snippet}

{#if record.copies > 0}
  <Notice mood="caution" title={t.receiptCopies(record.copies)} {actions}>{t.receiptCopiesLead}</Notice>
{:else if undecided.value}
  <Notice mood="caution" title={t.receiptSuspects(undecided.value)} {actions}>{t.receiptSuspectsLead}</Notice>
{/if}
