<!-- @component Saves a backup, and offers to restore one. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { Saving } from '../../../api/saving.svelte';
  import { t } from '../../../i18n/backup';
  import Button from '../../../ui/Button.svelte';
  import SavedFile from '../../../ui/SavedFile.svelte';
  import Setting from '../Setting.svelte';
  import RestoreOffer from './RestoreOffer.svelte';

  const saving = new Saving();
</script>

<Setting title={t.title} lead={t.lead}>
  <p>{t.holds}</p>
  <RestoreOffer>
    <Button icon={Download} busy={saving.busy} onclick={() => saving.save('backup/save', {})}>{t.save}</Button>
  </RestoreOffer>
  <SavedFile {saving} />
</Setting>
