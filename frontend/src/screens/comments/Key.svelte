<!-- @component The cap of a key. Inside a control it is not read aloud: aria-keyshortcuts says it there. -->
<script lang="ts">
  let { name, silent }: { name: string; silent?: boolean } = $props();
</script>

<kbd aria-hidden={silent}>{name}</kbd>

<style>
  kbd {
    flex: none;
    min-width: 1.125rem;
    padding: 0 0.25rem;
    border: 1px solid var(--line);
    border-radius: 0.3125rem;
    background: var(--sunken);
    color: var(--ink-soft);
    font: 600 0.6875rem / 1rem var(--font-text);
    text-align: center;
  }
</style>
