<!-- @component A list of customers' comments. -->
<script lang="ts">
  import Redacted from './Redacted.svelte';

  let { quotes }: { quotes: { text: string; caption?: string }[] } = $props();
</script>

<ul>
  {#each quotes as { text, caption }, index (index)}
    <li>
      <p><Redacted {text} /></p>
      {#if caption}<span class="soft small">{caption}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    padding: 0;
    font-size: 0.875rem;
    list-style: none;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 1.5rem;
    padding-block: 0.625rem;
    border-top: 1px solid var(--line);
  }
  p {
    flex: 1;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  span {
    max-width: 40%;
    text-align: right;
  }
</style>
