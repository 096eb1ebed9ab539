<!-- @component Who gave a comment its label, or why it is missing or in doubt. -->
<script lang="ts">
  import type { Comment } from '../../api/types.gen';
  import { t } from '../../i18n/comments';
  import { t as stars } from '../../i18n/stars';
  import Badge from '../../ui/Badge.svelte';

  let { comment }: { comment: Comment } = $props();

  const moods = { owner: 'good', claude: 'plain', rules: 'caution' } as const;
</script>

{#if comment.contradicts}
  <Badge mood="caution">{stars.doubtful}</Badge>
{:else if comment.labelled_by}
  <Badge mood={moods[comment.labelled_by]}>{t.by[comment.labelled_by]}</Badge>
{:else}
  <Badge>{comment.review ? t.toReview : t.unlabelled}</Badge>
{/if}
