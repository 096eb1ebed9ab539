<!-- @component Where the webhook listens. Nothing changes until she saves, so she reads the warning first. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import type { WebhookStatus } from '../../../api/types.gen';
  import { t } from '../../../i18n/webhook';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import Field from '../../../ui/Field.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import SaveForm from '../SaveForm.svelte';

  let { status, onchange }: { status: WebhookStatus; onchange: (status: WebhookStatus) => void } = $props();

  // Not of the whole status, or each poll would wipe what she is choosing.
  const savedReach = $derived(status.network ? 'network' : 'computer');
  const savedPort = $derived(status.port);
  let reach = $derived<'network' | 'computer'>(savedReach);
  let port = $derived(savedPort);

  const save = () => call('webhook/move', { port, network: reach === 'network' }).then(onchange);
</script>

<Disclosure title={t.reach.title} hint="{t.reach.options[savedReach]} · {t.reach.port} {savedPort}">
  <SaveForm {save}>
    <div class="cluster">
      <Segmented label={t.reach.title} value={reach} options={t.reach.options} onchange={(next) => (reach = next)} />
    </div>
    {#if reach === 'network'}<Notice mood="caution">{t.reach.warning}</Notice>{/if}
    <Field
      label={t.reach.port}
      hint={t.reach.portHint}
      type="number"
      min="1024"
      max="65535"
      required
      bind:value={port}
    />
  </SaveForm>
</Disclosure>
