<!-- @component The problems that Claude proposes, while there are some. None is added unless she says so. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import { Action, query } from '../../../api/requests.svelte';
  import { t } from '../../../i18n/proposals';
  import { catalog } from '../../../shell/catalog.svelte';
  import { topicName } from '../../../shell/topics.svelte';
  import Button from '../../../ui/Button.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Setting from '../Setting.svelte';

  // A problem that she adds or renames may take a proposal's name.
  const open = query(async () => catalog.value && call('problems/proposals', {}));
  const deciding = new Action();

  async function accept(name: string) {
    open.set(await call('problems/accept-proposal', { name }));
    await catalog.reload();
  }

  const dismiss = (name: string) => call('problems/dismiss-proposal', { name }).then(open.set);

  function decide(decision: (name: string) => Promise<void>, name: string) {
    if (!deciding.busy) void deciding.run(() => decision(name));
  }
</script>

{#if open.value?.proposals.length}
  <Setting title={t.title} lead={t.lead}>
    <ul>
      {#each open.value.proposals as { name, topic, comments } (name)}
        <li>
          <div class="about">
            <strong>{name}</strong>
            <p class="soft small">{topicName(topic)} · {t.comments(comments)}</p>
          </div>
          <Button kind="quiet" onclick={() => decide(dismiss, name)}>
            {t.dismiss} <span class="unseen">{name}</span>
          </Button>
          <Button onclick={() => decide(accept, name)}>{t.accept} <span class="unseen">{name}</span></Button>
        </li>
      {/each}
    </ul>
    <Failure error={deciding.error} />
  </Setting>
{/if}

<style>
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.5rem;
  }
  li:first-child {
    padding-top: 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .about {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
