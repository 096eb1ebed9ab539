<!-- @component A choice among a few options, all in view. `options` maps each value to its name. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    value: Value | undefined;
    options: Partial<Record<Value, string>>;
    onchange: (value: Value) => unknown;
  }

  let { label, value, options, onchange }: Props = $props();
  const group = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each Object.keys(options) as Value[] as option (option)}
    <label>
      <input type="radio" name={group} checked={option === value} onchange={() => onchange(option)} />
      {options[option]}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    width: fit-content;
    padding: 0.1875rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  label {
    position: relative;
    padding: 0.3125rem 0.875rem;
    border-radius: 0.5rem;
    color: var(--ink-soft);
    font-size: 0.875rem;
    font-weight: 550;
    white-space: nowrap;
  }
  label:has(:checked) {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line-strong);
    color: var(--ink);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
