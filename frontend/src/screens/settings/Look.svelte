<script lang="ts">
  import { call } from '../../api/client';
  import { Action } from '../../api/requests.svelte';
  import type { Preferences } from '../../api/types.gen';
  import { t } from '../../i18n/settings';
  import { app, appState } from '../../shell/app';
  import Failure from '../../ui/Failure.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Setting from './Setting.svelte';

  // Each language is named in itself, so that it can be found from the other.
  const languages = { es: 'Español', en: 'English' };

  const { preferences } = $derived(app());
  const saving = new Action();
  const change = (changes: Partial<Preferences>) =>
    saving.run(() => call('preferences/set', { ...preferences, ...changes }).finally(appState.reload));
</script>

<Setting title={t.look.title}>
  <div class="cluster">
    <Segmented
      label={t.look.language}
      value={preferences.language}
      options={languages}
      onchange={(language) => change({ language })}
    />
    <Segmented
      label={t.look.theme}
      value={preferences.theme}
      options={t.look.themes}
      onchange={(theme) => change({ theme })}
    />
  </div>
  <Failure error={saving.error} />
</Setting>
