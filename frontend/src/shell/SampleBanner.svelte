<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import { t } from '../i18n/common';
  import { flow } from '../screens/import/flow.svelte';
  import Button from '../ui/Button.svelte';
</script>

<aside aria-label={t.sampleTitle}>
  <FlaskConical size={17} color="var(--caution)" />
  <p><strong>{t.sampleTitle}</strong> {t.sampleLead}</p>
  <Button kind="quiet" onclick={flow.leaveSample}>{t.leaveSample}</Button>
</aside>

<style>
  aside {
    --inset: calc(var(--gutter) + max(0px, (100% - var(--page-width)) / 2));
    display: flex;
    align-items: center;
    gap: 0.625rem;
    padding: 0.1875rem calc(var(--inset) - 0.75rem) 0.1875rem var(--inset);
    background: var(--caution-wash);
    font-size: var(--text-small);
  }
  p {
    flex: 1;
  }
</style>
