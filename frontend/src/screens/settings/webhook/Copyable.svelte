<!-- @component A value for her to paste elsewhere. A `secret` is covered until she asks to see it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { tick } from 'svelte';
  import { t } from '../../../i18n/webhook';
  import Button from '../../../ui/Button.svelte';
  import { copyFrom } from '../../../ui/clipboard';
  import Field from '../../../ui/Field.svelte';

  let { label, value, secret }: { label: string; value: string; secret?: boolean } = $props();

  let field: HTMLInputElement;
  let shown = $state(false);
  let copied = $state<string>();

  async function copy() {
    const wasShown = shown;
    shown = true; // a webview copies nothing from a covered field
    await tick();
    if (await copyFrom(field)) [copied, shown] = [value, wasShown];
  }
</script>

<div>
  <Field
    {label}
    {value}
    type={secret && !shown ? 'password' : 'text'}
    readonly
    {@attach (input: HTMLInputElement) => void (field = input)}
  />
  {#if secret}
    <Button kind="quiet" onclick={() => (shown = !shown)}>
      {shown ? t.hide : t.show}<span class="unseen">{label}</span>
    </Button>
  {/if}
  <Button icon={copied === value ? Check : Copy} onclick={copy}>
    {copied === value ? t.copied : t.copy}<span class="unseen">{label}</span>
  </Button>
</div>

<style>
  div {
    position: relative;
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    align-items: end;
    gap: 0.5rem;
  }
</style>
