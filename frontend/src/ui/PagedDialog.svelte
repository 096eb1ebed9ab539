<!-- @component A dialog that shows a long list a page at a time. -->
<script lang="ts" generics="Items">
  import type { Snippet } from 'svelte';
  import type { Page } from '../api/client';
  import { query } from '../api/requests.svelte';
  import Dialog from './Dialog.svelte';
  import Failure from './Failure.svelte';
  import Loading from './Loading.svelte';
  import Pager from './Pager.svelte';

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
  <Pager {offset} {limit} {total} onchange={(next) => (offset = next)} />
</Dialog>
