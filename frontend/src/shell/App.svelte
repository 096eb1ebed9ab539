<script lang="ts">
  import { speak } from '../i18n/language.svelte';
  import { sections } from '../screens';
  import { flow } from '../screens/import/flow.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';
  import { appState } from './app';
  import Drops from './Drops.svelte';
  import Nav from './Nav.svelte';
  import { route } from './route';
  import SampleBanner from './SampleBanner.svelte';
  import { prompt } from './topics.svelte';

  const shown = $derived(appState.value);
  const failure = $derived(appState.error ?? shown?.failure);
  const section = $derived(sections.find(({ name }) => name === route()) ?? sections[0]);

  void appState.reload().then(flow.rejoin);

  // The sample has topics of its own.
  const sample = $derived(shown?.sample);
  $effect(() => {
    if (sample !== undefined) void prompt.reload();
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
        <div class="failure"><Failure error={failure} retry={appState.reload} /></div>
      {:else if shown}
        {#key shown.sample}<section.screen />{/key}
      {:else}
        <Loading />
      {/if}
    </main>
  </div>
</div>
<Drops />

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
