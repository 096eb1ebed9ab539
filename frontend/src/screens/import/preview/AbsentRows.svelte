<!-- @component The stored rows within a file's dates that it no longer holds, for her to keep or remove. -->
<script lang="ts">
  import type { AbsentChoice, Preview } from '../../../api/types.gen';
  import { t as importing } from '../../../i18n/importing';
  import { t } from '../../../i18n/preview';
  import Card from '../../../ui/Card.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import TextButton from '../../../ui/TextButton.svelte';
  import RowTable from '../rows/RowTable.svelte';
  import ListedRows from './ListedRows.svelte';

  interface Props {
    preview: Preview;
    /** None is made for her, because a row that she keeps is never offered again. */
    choice?: AbsentChoice;
    onchoose: (choice: AbsentChoice) => void;
  }

  let { preview, choice, onchoose }: Props = $props();

  const shown = 3;
  const title = $derived(importing.absent(preview.absent));
  const rows = $derived(preview.absent_rows.map((values) => ({ values })));
  let open = $state(false);
</script>

<Card {title} lead={choice ? t.absentLeads[choice] : importing.absentLead}>
  {#snippet actions()}
    <Segmented label={t.absentChoice} value={choice} options={t.absentChoices} onchange={onchoose} />
  {/snippet}
  <RowTable label={title} rows={rows.slice(0, shown)} />
  {#if preview.absent > shown}
    <p class="small"><TextButton onclick={() => (open = true)}>{importing.seeAll(preview.absent)}</TextButton></p>
  {/if}
</Card>

{#if open}<ListedRows {title} listed={rows} all={preview.absent} onclose={() => (open = false)} />{/if}
