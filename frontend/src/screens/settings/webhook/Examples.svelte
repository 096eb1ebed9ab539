<!-- @component What to type in n8n or Make. Their fields keep the English names that they have there. -->
<script lang="ts">
  import { t } from '../../../i18n/webhook';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import Segmented from '../../../ui/Segmented.svelte';

  let { url }: { url: string } = $props();

  const tools = { n8n: 'n8n', make: 'Make' };
  let tool = $state<keyof typeof tools>('n8n');

  const fields = $derived({
    Method: 'POST',
    URL: tool === 'n8n' ? url : `https://‹${t.examples.tunnel}›${new URL(url).pathname}`,
    'Header name': 'Authorization',
    'Header value': `Bearer ${t.examples.token}`,
    'Content type': 'JSON',
    Body: JSON.stringify(t.examples.order, null, 2),
  });
</script>

<Disclosure title={t.examples.title}>
  <div class="cluster">
    <Segmented label={t.examples.tool} value={tool} options={tools} onchange={(next) => (tool = next)} />
  </div>
  <p class="small">{t.examples[tool]}</p>
  <dl class="small">
    {#each Object.entries(fields) as [name, value] (name)}
      <dt class="soft" lang="en">{name}</dt>
      <dd><code>{value}</code></dd>
    {/each}
  </dl>
  <p class="soft small">{t.examples.fields}</p>
</Disclosure>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0.375rem 1rem;
    padding: 0.875rem 1rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  code {
    font-family: ui-monospace, monospace;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
