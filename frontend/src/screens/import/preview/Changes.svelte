<!-- @component What an import would do. Every number opens the rows behind it. -->
<script lang="ts">
  import type { Outcome, Preview } from '../../../api/types.gen';
  import { t } from '../../../i18n/preview';
  import { t as rowWords } from '../../../i18n/rows';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Outcomes from '../rows/Outcomes.svelte';
  import type { Row } from '../rows/RowTable.svelte';
  import ListedRows from './ListedRows.svelte';

  let { preview }: { preview: Preview } = $props();

  let opened = $state.raw<{ title: string; listed: Row[]; all: number }>();
  const lost = $derived(preview.counts.removed);

  function open(outcome: Outcome, all: number) {
    opened = { title: rowWords.groups[outcome], listed: preview.listed.filter((row) => row.outcome === outcome), all };
  }

  function openLost() {
    opened = { title: t.lost(lost), listed: preview.lost.map((values) => ({ values })), all: lost };
  }
</script>

<Outcomes counts={preview.counts} onopen={open} />
{#if preview.reread > 0}
  <Notice mood="caution" title={t.reread(preview.reread)}>
    {t.rereadLead}
    {#snippet actions()}{#if lost > 0}<Button onclick={openLost}>{t.seeLost}</Button>{/if}{/snippet}
  </Notice>
{:else if lost > 0}
  <Notice mood="caution" title={t.lost(lost)}>
    {t.lostLead}
    {#snippet actions()}<Button onclick={openLost}>{t.seeLost}</Button>{/snippet}
  </Notice>
{/if}

{#if opened}<ListedRows {...opened} onclose={() => (opened = undefined)} />{/if}
