<script lang="ts">
  import { t } from '../../i18n/settings';
  import Page from '../../ui/Page.svelte';
  import Budget from './Budget.svelte';
  import Key from './Key.svelte';
  import Look from './Look.svelte';
  import Prices from './Prices.svelte';
  import Topics from './topics/Topics.svelte';
</script>

<Page title={t.section}>
  <Key />
  <Budget />
  <Topics />
  <Look />
  <Prices />
</Page>
