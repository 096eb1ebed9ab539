<script lang="ts">
  import { t } from '../../../i18n/about';
  import { app } from '../../../shell/app';
  import Button from '../../../ui/Button.svelte';
  import Setting from '../Setting.svelte';
  import Licences from './Licences.svelte';

  let reading = $state(false);
</script>

<Setting title={t.title} lead={t.lead}>
  <dl>
    <dt>{t.version}</dt>
    <dd>{app().version}</dd>
    <dt>{t.folder}</dt>
    <dd>
      {app().folder}
      <p class="soft small">{t.folderStays}</p>
    </dd>
  </dl>
  <div class="cluster"><Button onclick={() => (reading = true)}>{t.licences}</Button></div>
</Setting>

{#if reading}<Licences onclose={() => (reading = false)} />{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 0.5rem 1.5rem;
  }
  dt {
    color: var(--ink-soft);
  }
  dd {
    overflow-wrap: anywhere;
  }
</style>
