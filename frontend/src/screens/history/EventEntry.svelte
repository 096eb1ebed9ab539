<!-- @component An erasure, a backup, a restore or a fresh start. An erasure never says who. -->
<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import UserX from '@lucide/svelte/icons/user-x';
  import type { Event } from '../../api/types.gen';
  import { moment } from '../../i18n/format';
  import { t } from '../../i18n/history';
  import Entry from './Entry.svelte';

  let { record }: { record: Event } = $props();

  const icons = { erasure: UserX, backup: Archive, restore: ArchiveRestore, start_over: RotateCcw };

  const summary = $derived.by(() => {
    if (record.kind === 'erasure') return t.erased;
    if (record.kind === 'start_over') return t.startedOver;
    const holds = record.orders > 0 ? t.backupHolds(record.orders) : t.backupWhole;
    return record.backup_made_at ? `${holds} · ${t.backupMade(moment(record.backup_made_at))}` : holds;
  });
</script>

<Entry icon={icons[record.kind]} title={t.eventTitles[record.kind]} at={record.at} {summary} />
