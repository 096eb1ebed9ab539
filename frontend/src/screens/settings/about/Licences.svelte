<script lang="ts">
  import { fetchLicences } from '../../../api/client';
  import { query } from '../../../api/requests.svelte';
  import { t } from '../../../i18n/about';
  import Dialog from '../../../ui/Dialog.svelte';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Loading from '../../../ui/Loading.svelte';

  let { onclose }: { onclose: () => unknown } = $props();

  const licences = query(fetchLicences);
</script>

<Dialog title={t.licences} wide {onclose}>
  <p class="soft">{t.licencesLead}</p>
  <Failure error={licences.error} retry={licences.reload} />
  {#if licences.value}
    <div lang="en">
      {#each licences.value as { name, version, identifier, text } (name)}
        <Disclosure title={name} hint={version}><pre class="small">{text ?? identifier}</pre></Disclosure>
      {/each}
    </div>
  {:else if licences.busy}
    <Loading />
  {/if}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.625rem;
  }
  pre {
    padding: 1rem;
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
