<!-- @component A count of comments with its base, which opens them. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Filter } from '../../../api/types.gen';
  import { t } from '../../../i18n/priorities';
  import { openComments } from '../../../shell/filter.svelte';
  import TextButton from '../../../ui/TextButton.svelte';

  let { comments, base, filter }: { comments: number; base: number; filter: Filter } = $props();
</script>

<p class="small">
  <TextButton onclick={() => openComments(filter)}>
    <span>{t.share(comments, base)}<ChevronRight size={14} /></span>
  </TextButton>
</p>

<style>
  p {
    margin-top: 0.125rem;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.125rem;
    text-align: left;
    white-space: normal;
  }
</style>
