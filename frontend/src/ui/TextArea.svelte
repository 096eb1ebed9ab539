<!-- @component A labelled field for a few lines of text. Other attributes go to the textarea. -->
<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements';

  interface Props extends HTMLTextareaAttributes {
    label: string;
    hint: string;
    value: string;
  }

  let { label, hint, value = $bindable(), ...textarea }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="small" for={id}>{label}</label>
  <textarea class="control" {id} aria-describedby="{id}-hint" rows="3" {...textarea} bind:value></textarea>
  <p class="soft small" id="{id}-hint">{hint}</p>
</div>

<style>
  div {
    display: grid;
    gap: 0.3125rem;
  }
  label {
    font-weight: 550;
  }
  textarea {
    height: auto;
    padding-block: 0.5rem;
    resize: vertical;
  }
</style>
