<!-- @component Keeps or leaves out rows by the values of a column, such as Tipo: Gasto. -->
<script lang="ts">
  import type { FilterChoice, RowFilter } from '../../../api/types.gen';
  import { t as common } from '../../../i18n/common';
  import { t } from '../../../i18n/row-filters';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Select from '../../../ui/Select.svelte';
  import { filtersOf } from './filters';

  interface Props {
    choices: FilterChoice[];
    /** Gets the filters of the columns that she changed. */
    onchange: (filters: RowFilter[]) => void;
    onclose: () => void;
  }

  let { choices, onchange, onclose }: Props = $props();

  let changed = $state.raw<FilterChoice[]>([]);
  let header = $derived((choices.find(({ values }) => values.some(({ kept }) => !kept)) ?? choices[0])?.header ?? '');
  const values = $derived([...changed, ...choices].find((choice) => choice.header === header)?.values ?? []);
  const keepsNothing = $derived(changed.some((choice) => choice.values.every(({ kept }) => !kept)));

  function toggle(toggled: string) {
    const next = values.map(({ value, kept }) => ({ value, kept: value === toggled ? !kept : kept }));
    changed = [...changed.filter((choice) => choice.header !== header), { header, values: next }];
  }

  function submit() {
    if (changed.length > 0) onchange(filtersOf(changed));
    onclose();
  }
</script>

<Dialog title={t.title} {onclose} onsubmit={submit}>
  <p class="soft">{t.lead}</p>
  {#if choices.length > 1}
    <Select
      label={t.column}
      value={header}
      options={Object.fromEntries(choices.map((choice) => [choice.header, choice.header]))}
      onchange={(chosen) => (header = chosen)}
    />
  {/if}
  {#key header}
    <fieldset>
      <legend class={['small', { unseen: choices.length > 1 }]}>{header}</legend>
      {#each values as { value, kept } (value)}
        <label><input type="checkbox" checked={kept} onchange={() => toggle(value)} /> {value || t.blank}</label>
      {/each}
    </fieldset>
  {/key}
  {#if keepsNothing}<Notice mood="caution">{t.keepOne}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>{common.cancel}</Button>
    <Button kind="primary" submit disabled={keepsNothing}>{t.apply}</Button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem 1rem;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.375rem;
    font-weight: 550;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }
</style>
