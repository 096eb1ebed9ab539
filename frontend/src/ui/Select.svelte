<!-- @component A labelled drop-down. `options` maps each value to its name. -->
<script lang="ts" generics="Value extends string">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';

  interface Props {
    label: string;
    labelHidden?: boolean;
    value: Value;
    options: Partial<Record<Value, string>>;
    onchange: (value: Value) => unknown;
  }

  let { label, labelHidden, value, options, onchange }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class={['small', { unseen: labelHidden }]} for={id}>{label}</label>
  <select class={['control', { soft: !value }]} {id} bind:value={() => value, onchange}>
    {#each Object.entries(options) as [option, name] (option)}
      <option value={option}>{name}</option>
    {/each}
  </select>
  <span><ChevronDown size={16} /></span>
</div>

<style>
  div {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-self: start;
    gap: 0.3125rem;
  }
  label {
    font-weight: 550;
  }
  select {
    padding-right: 1.75rem;
    appearance: none;
    font-size: 0.875rem;
    text-overflow: ellipsis;
    cursor: pointer;
  }
  span {
    position: absolute;
    top: calc(100% - 1.6875rem);
    right: 0.5rem;
    display: flex;
    color: var(--ink-soft);
    pointer-events: none;
  }
</style>
