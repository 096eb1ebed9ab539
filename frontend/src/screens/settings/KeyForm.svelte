<!-- @component Takes an API key, with a guide to getting one. A key that Claude refuses is not saved. -->
<script lang="ts">
  import { call } from '../../api/client';
  import { Action } from '../../api/requests.svelte';
  import type { KeyStatus } from '../../api/types.gen';
  import { t } from '../../i18n/settings';
  import Button from '../../ui/Button.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Field from '../../ui/Field.svelte';

  interface Props {
    guided?: boolean;
    /** Whether this computer has a keychain to keep the key in. */
    keychain: boolean;
    onsaved: (status: KeyStatus) => void;
  }

  let { guided = false, keychain, onsaved }: Props = $props();

  const saving = new Action();
  let key = $state('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void saving.run(() => call('key/save', { key }).then(onsaved));
  }
</script>

<form class="stack" onsubmit={submit}>
  <Field
    label={t.key.label}
    hint={keychain ? t.key.hint : t.key.hintNoKeychain}
    type="password"
    required
    bind:value={key}
  />
  <Failure error={saving.error} />
  <div><Button kind="primary" submit busy={saving.busy}>{t.key.save}</Button></div>
  <Disclosure title={t.key.guide} startOpen={guided}>
    <ol class="small">
      {#each t.key.steps as step (step)}<li>{step}</li>{/each}
    </ol>
  </Disclosure>
</form>

<style>
  ol {
    display: grid;
    gap: 0.5rem;
    padding-left: 1.5rem;
  }
  li::marker {
    color: var(--accent);
    font-weight: 600;
  }
</style>
