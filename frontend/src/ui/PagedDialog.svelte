<!-- @component A dialog that shows a long list a page at a time. -->
<script lang="ts" generics="Items">
  import type { Snippet } from 'svelte';
  import type { Page } from '../api/client';
  import { query } from '../api/requests.svelte';
  import { t } from '../i18n/common';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import Failure from './Failure.svelte';
  import Loading from './Loading.svelte';

  interface Props {
    title: string;
    total: number;
    load: (page: Page) => Promise<Items>;
    onclose: () => unknown;
    children: Snippet<[Items]>;
  }

  let { title, total, load, onclose, children }: Props = $props();

  const limit = 10;
  let offset = $state(0);
  const page = query(() => load({ offset, limit }));
</script>

<Dialog {title} wide {onclose}>
  <Failure error={page.error} retry={page.reload} />
  {#if page.value}
    {@render children(page.value)}
  {:else if page.busy}
    <Loading />
  {/if}
  {#if total > limit}
    <div class="cluster">
      <p class="soft small" role="status">{t.range(offset + 1, Math.min(offset + limit, total), total)}</p>
      <Button disabled={offset === 0} onclick={() => (offset -= limit)}>{t.previous}</Button>
      <Button disabled={offset + limit >= total} onclick={() => (offset += limit)}>{t.next}</Button>
    </div>
  {/if}
</Dialog>

<style>
  p {
    flex: 1;
  }
</style>
