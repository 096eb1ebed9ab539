<!-- @component Fields with a Save button, which says when they are saved and why they are not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Action } from '../../api/requests.svelte';
  import { t } from '../../i18n/common';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';

  let { save, children }: { save: () => Promise<unknown>; children: Snippet } = $props();

  const saving = new Action();
  let saved = $state(false);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    await saving.run(save);
    saved = !saving.error;
  }
</script>

<form class="stack" onsubmit={submit} oninput={() => (saved = false)}>
  {@render children()}
  <div class="cluster">
    <Button submit busy={saving.busy}>{t.save}</Button>
    <span role="status">
      {#if saved}<Badge mood="good">{t.saved}</Badge>{/if}
    </span>
  </div>
  <Failure error={saving.error} />
</form>
