<!-- @component "Ya lo arreglé": the button that notes a fix of a problem. -->
<script lang="ts">
  import Wrench from '@lucide/svelte/icons/wrench';
  import { t } from '../../../i18n/fixes';
  import Button from '../../../ui/Button.svelte';
  import FixDialog from './FixDialog.svelte';

  let { problem, name }: { problem: string; name: string } = $props();

  let open = $state(false);
</script>

<Button icon={Wrench} onclick={() => (open = true)}>{t.fixed}</Button>
{#if open}<FixDialog {problem} {name} onclose={() => (open = false)} />{/if}
