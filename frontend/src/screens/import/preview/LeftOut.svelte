<!-- @component The rows and sheets that a reading leaves out, each with the way to change that. -->
<script lang="ts">
  import type { Preview } from '../../../api/types.gen';
  import { t as filterWords } from '../../../i18n/row-filters';
  import { t } from '../../../i18n/summary';
  import TextButton from '../../../ui/TextButton.svelte';
  import { filtersOf } from './filters';

  let { preview, onrows, onsheets }: { preview: Preview; onrows: () => void; onsheets: () => void } = $props();

  const sheets = $derived(preview.sheets.filter(({ taken }) => !taken).map(({ name }) => name));
  const filters = $derived(
    filtersOf(preview.filters)
      .filter(({ left_out }) => left_out.length > 0)
      .map(({ header, left_out }) =>
        t.rowsWith(
          header,
          left_out.map((value) => value || filterWords.blank),
        ),
      ),
  );
</script>

{#snippet line(text: string, subject: string, onclick: () => void)}
  <p class="soft">{text} <TextButton {onclick}>{t.change} <span class="unseen">{subject}</span></TextButton></p>
{/snippet}

{#if filters.length > 0}{@render line(t.rowsLeftOut(filters.join('; ')), t.whichRows, onrows)}{/if}
{#if sheets.length > 0}{@render line(t.sheetsLeftOut(sheets.join(', ')), t.whichSheets, onsheets)}{/if}

<style>
  p {
    position: relative;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
