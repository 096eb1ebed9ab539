<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TestResult } from '../../../api/types.gen';
  import { t } from '../../../i18n/doctor';
  import Badge from '../../../ui/Badge.svelte';

  let { result, children }: { result: TestResult; children?: Snippet } = $props();

  const moods = { passed: 'good', warning: 'caution', failed: 'bad', waiting: 'plain', skipped: 'plain' } as const;
</script>

<li>
  <div>
    <strong>{result.title}</strong>
    <Badge mood={moods[result.outcome]}>{t.outcomes[result.outcome]}</Badge>
  </div>
  <p class="soft small">{result.message}</p>
  {@render children?.()}
</li>

<style>
  li {
    display: grid;
    justify-items: start;
    gap: 0.25rem;
    padding: 0.75rem 1rem;
    overflow-wrap: anywhere;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1rem;
    width: 100%;
  }
  p:not(:last-child) {
    margin-bottom: 0.375rem;
  }
</style>
