<script lang="ts">
  import { t as common } from '../../../i18n/common';
  import { t } from '../../../i18n/start';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';

  interface Props {
    message: string;
    onpassword: (password: string) => unknown;
    onclose: () => unknown;
  }

  let { message, onpassword, onclose }: Props = $props();
  let password = $state('');
</script>

<Dialog title={t.passwordTitle} {onclose} onsubmit={() => onpassword(password)}>
  <p class="soft">{message}</p>
  <Field label={t.password} hint={t.passwordHint} type="password" required bind:value={password} />
  {#snippet actions()}
    <Button onclick={onclose}>{common.cancel}</Button>
    <Button kind="primary" submit>{t.unlock}</Button>
  {/snippet}
</Dialog>
