<script lang="ts">
  import { untrack } from 'svelte';
  import { speak } from '../i18n/language.svelte';
  import { sections } from '../screens';
  import { flow } from '../screens/import/flow.svelte';
  import Rescue from '../screens/settings/backup/Rescue.svelte';
  import RestoreDialog from '../screens/settings/backup/RestoreDialog.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';
  import { appState } from './app';
  import { onChange, watchForChanges } from './changes.svelte';
  import Drops from './Drops.svelte';
  import { clearFilterUnlessOf } from './filter.svelte';
  import Nav from './Nav.svelte';
  import { openingSection } from './opening';
  import { route } from './route';
  import SampleBanner from './SampleBanner.svelte';
  import { prompt } from './topics.svelte';

  const shown = $derived(appState.value);
  const failure = $derived(appState.error ?? shown?.failure);
  const damaged = $derived(shown?.failure?.code === 'damaged_database');

  let opening = $state('');
  const wanted = $derived(route() || opening);
  const section = $derived(sections.find(({ name }) => name === wanted) ?? sections[0]);

  void appState.reload().then(async () => {
    void flow.rejoin();
    opening = await openingSection(appState.value);
  });

  watchForChanges();
  onChange(() => flow.running.busy || appState.reload()); // her own import reloads it when it ends

  // The sample has topics, products and dates of its own.
  const sample = $derived(shown?.sample);
  $effect(() => {
    if (sample === undefined) return;
    void prompt.reload();
    untrack(() => clearFilterUnlessOf(sample));
  });

  $effect.pre(() => {
    if (!shown) return;
    speak(shown.preferences.language);
    document.documentElement.dataset.theme = shown.preferences.theme;
  });
</script>

<div class="shell">
  <Nav current={section} />
  <div class="column">
    {#if shown?.sample}<SampleBanner />{/if}
    <main>
      {#if failure}
        <div class="failure stack">
          <Failure error={failure} retry={appState.reload} />
          {#if damaged || shown?.failure?.code === 'internal'}<Rescue {damaged} />{/if}
        </div>
      {:else if shown && wanted}
        {#key shown.sample}<section.screen />{/key}
      {:else}
        <Loading />
      {/if}
    </main>
  </div>
</div>
<Drops />
<RestoreDialog />

<style>
  .shell {
    display: grid;
    grid-template-columns: clamp(11.5rem, 17vw, 14rem) minmax(0, 1fr);
    grid-template-rows: 100vh;
  }
  .column,
  main {
    display: flex;
    flex-direction: column;
  }
  main {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }
  .failure {
    max-width: 40rem;
    margin: auto;
  }
</style>
