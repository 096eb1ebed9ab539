<!-- @component A number in a table, which opens its comments if it has any. -->
<script lang="ts">
  let { of, text, onclick }: { of: string; text: string; onclick?: () => unknown } = $props();
</script>

{#if onclick}
  <button type="button" aria-label="{of}: {text}" {onclick}>{text}</button>
{:else}
  {text}
{/if}

<style>
  button {
    margin: -0.1875rem -0.375rem;
    padding: 0.1875rem 0.375rem;
    border: 0;
    border-radius: 0.375rem;
    background: none;
    outline-offset: 0;
    cursor: pointer;
  }
  button:hover {
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
