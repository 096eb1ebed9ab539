<!-- @component What each column was taken for. With several sheets, she can see and set each one's own. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Edit, Preview } from '../../../api/types.gen';
  import { t } from '../../../i18n/preview';
  import Card from '../../../ui/Card.svelte';
  import Select from '../../../ui/Select.svelte';
  import Columns from './Columns.svelte';

  let { preview, onedit, children }: { preview: Preview; onedit: (edit: Edit) => void; children: Snippet } = $props();

  const taken = $derived(preview.sheets.filter((sheet) => sheet.taken));
  let picked = $state<string>();
  const sheet = $derived(taken.length > 1 ? taken.find(({ name }) => name === picked) : undefined);
  // A prefix keeps the sheets in order, since an object would put names such as 2026 first.
  const prefix = ':';
</script>

<Card title={t.columns} lead={t.columnsLead}>
  {#snippet actions()}
    {#if taken.length > 1}
      <div>
        <Select
          label={t.columnsOf}
          labelHidden
          value={prefix + (sheet?.name ?? '')}
          options={{
            [prefix]: t.allSheets,
            ...Object.fromEntries(taken.map(({ name }) => [prefix + name, t.inSheet(name)])),
          }}
          onchange={(chosen) => (picked = chosen.slice(prefix.length))}
        />
      </div>
    {/if}
  {/snippet}
  <Columns
    columns={sheet?.columns ?? preview.columns}
    kind={preview.kind}
    onedit={(edit) => onedit({ ...edit, sheet: sheet?.name })}
  />
  {@render children()}
</Card>

<style>
  div {
    flex: 0 0 11rem;
  }
</style>
