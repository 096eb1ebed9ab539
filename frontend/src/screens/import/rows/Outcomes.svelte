<!-- @component How many rows had each outcome. With `onopen`, every number opens its rows. -->
<script lang="ts">
  import type { Counts, Outcome } from '../../../api/types.gen';
  import { number } from '../../../i18n/format';
  import { t } from '../../../i18n/rows';
  import Stats from '../../../ui/Stats.svelte';

  let { counts, onopen }: { counts: Counts; onopen?: (outcome: Outcome, rows: number) => void } = $props();

  const stats = $derived.by(() => {
    const { added, updated, unchanged, copies: copy, skipped, rejected } = counts;
    const stored = Object.entries({ added, updated, unchanged });
    const setAside = Object.entries({ copy, skipped, rejected }).filter(([, rows]) => rows > 0);
    return ([...stored, ...setAside] as [Outcome, number][]).map(([outcome, rows]) => ({
      label: t.groups[outcome],
      value: number(rows),
      open: onopen && rows > 0 ? () => onopen(outcome, rows) : undefined,
    }));
  });
</script>

<Stats {stats} />
