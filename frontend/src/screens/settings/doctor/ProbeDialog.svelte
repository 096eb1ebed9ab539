<!-- @component Shows what the test with Claude sends and costs, and takes her consent. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { Action } from '../../../api/requests.svelte';
  import type { ProbeOffer, TestResult } from '../../../api/types.gen';
  import { t } from '../../../i18n/doctor';
  import { usd } from '../../../i18n/format';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Failure from '../../../ui/Failure.svelte';

  interface Props {
    offer: ProbeOffer;
    onsent: (result: TestResult) => unknown;
    onclose: () => unknown;
  }

  let { offer, onsent, onclose }: Props = $props();

  const sending = new Action();
  const send = () => sending.run(() => call('doctor/send', offer).then(onsent).then(onclose));
</script>

<Dialog title={t.consent.title} {onclose}>
  <p>{t.consent.what(offer.name)}</p>
  <blockquote lang="es">{offer.text}</blockquote>
  <p>{t.consent.price(usd(offer.estimate_usd), usd(offer.ceiling_usd))}</p>
  <Failure error={sending.error} />
  {#snippet actions()}
    <Button kind="quiet" onclick={onclose}>{t.consent.cancel}</Button>
    <Button kind="primary" busy={sending.busy} onclick={send}>{t.consent.send}</Button>
  {/snippet}
</Dialog>

<style>
  blockquote {
    margin: 0;
    padding: 0.75rem 1rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
