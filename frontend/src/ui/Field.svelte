<!-- @component A labelled input. Other attributes go to the input. -->
<script lang="ts" generics="Value extends string | number | null">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    labelHidden?: boolean;
    hint?: string;
    value: Value;
  }

  let { label, labelHidden, hint, value = $bindable(), ...input }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class={['small', { unseen: labelHidden }]} for={id}>{label}</label>
  <input class="control" {id} aria-describedby={hint && `${id}-hint`} autocomplete="off" {...input} bind:value />
  {#if hint}<p class="soft small" id="{id}-hint">{hint}</p>{/if}
</div>

<style>
  div {
    position: relative;
    display: grid;
    align-content: start;
    gap: 0.3125rem;
  }
  label {
    font-weight: 550;
  }
</style>
