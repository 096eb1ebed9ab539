<!-- @component Takes the link of a Google Sheet to its preview. A sheet that is not shared opens the guide. -->
<script lang="ts">
  import Sheet from '@lucide/svelte/icons/sheet';
  import { call } from '../../api/client';
  import { Action } from '../../api/requests.svelte';
  import { t } from '../../i18n/sheets';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Field from '../../ui/Field.svelte';
  import TextButton from '../../ui/TextButton.svelte';
  import { flow } from '../import/flow.svelte';
  import Guide from './Guide.svelte';

  const opening = new Action();
  let link = $state('');
  let guided = $state(false);

  const open = (credentials = '') => opening.run(() => call('sheets/open', { link, credentials }).then(flow.review));

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    await open();
    if (opening.error?.code === 'not_shared') guided = true;
  }
</script>

{#if opening.error && !guided}<div class="failure"><Failure error={opening.error} /></div>{/if}
<form class="stack" aria-label={t.link.title} onsubmit={submit}>
  <header>
    <Sheet size={26} color="var(--accent)" />
    <h2>{t.link.title}</h2>
    <p class="soft small">{t.link.lead}</p>
  </header>
  <Field label={t.link.label} placeholder={t.link.example} spellcheck="false" required bind:value={link} />
  <div class="cluster">
    <Button submit busy={opening.busy}>{t.link.connect}</Button>
    <span class="small"><TextButton onclick={() => (guided = true)}>{t.link.how}</TextButton></span>
  </div>
</form>

{#if guided}<Guide bind:link {opening} onconnect={open} onclose={() => (guided = false)} />{/if}

<style>
  /* The card is too narrow for a failure, which takes a row above it. */
  .failure {
    order: -1;
    width: 100%;
  }
  form {
    flex: 0 0 clamp(18.5rem, 34%, 23rem);
    align-content: center;
    padding: 1.25rem;
    border: 1px solid var(--line);
    border-radius: 1.25rem;
    background: var(--surface);
  }
  header {
    display: grid;
    gap: 0.5rem;
  }
</style>
