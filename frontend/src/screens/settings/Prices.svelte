<script lang="ts">
  import { call } from '../../api/client';
  import { query } from '../../api/requests.svelte';
  import type { Prices } from '../../api/types.gen';
  import { day } from '../../i18n/format';
  import { t } from '../../i18n/settings';
  import Failure from '../../ui/Failure.svelte';
  import Field from '../../ui/Field.svelte';
  import Table from '../../ui/Table.svelte';
  import SaveForm from './SaveForm.svelte';
  import Setting from './Setting.svelte';

  const stored = query(() => call('prices/get', {}));
  const amount = { type: 'number', min: 0, step: 'any', required: true } as const;

  const draft = $derived.by(() => {
    const editable: Prices | undefined = $state(structuredClone(stored.value));
    return editable;
  });
</script>

<Setting title={t.prices.title} lead={draft && t.prices.lead(day(draft.as_of, 'long'))}>
  <Failure error={stored.error} retry={stored.reload} />
  {#if draft}
    <SaveForm save={() => call('prices/set', draft).then(stored.set)}>
      <Table label={t.prices.title}>
        {#snippet head()}
          <th>{t.prices.model}</th>
          <th>{t.prices.input}</th>
          <th>{t.prices.output}</th>
        {/snippet}
        {#each draft.models as model (model.id)}
          <tr>
            <th>{model.name}</th>
            <td>
              <Field label="{model.name}: {t.prices.input}" labelHidden {...amount} bind:value={model.input_usd} />
            </td>
            <td>
              <Field label="{model.name}: {t.prices.output}" labelHidden {...amount} bind:value={model.output_usd} />
            </td>
          </tr>
        {/each}
      </Table>
      <div><Field label={t.prices.rate} {...amount} bind:value={draft.pesos_per_usd} /></div>
    </SaveForm>
  {/if}
</Setting>

<style>
  td,
  div {
    width: 9rem;
  }
</style>
