<!-- @component The button that starts a restore, after any others, and why a backup was refused. -->
<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import type { Snippet } from 'svelte';
  import { t } from '../../../i18n/backup';
  import Button from '../../../ui/Button.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import { restoring } from './restoring.svelte';

  let { kind, children }: { kind?: 'primary'; children?: Snippet } = $props();
</script>

<div class="cluster">
  {@render children?.()}
  <Button {kind} icon={ArchiveRestore} busy={restoring.picking.busy} onclick={restoring.choose}>{t.choose}</Button>
</div>
<Failure error={restoring.picking.error ?? (restoring.picked ? undefined : restoring.running.error)} />
