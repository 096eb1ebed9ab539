<!-- @component The shop that a file is from. Typing renames a known one; another shop is a separate choice. -->
<script lang="ts">
  import type { Options, Preview } from '../../../api/types.gen';
  import { t } from '../../../i18n/preview';
  import { t as question } from '../../../i18n/question';
  import Field from '../../../ui/Field.svelte';
  import TextButton from '../../../ui/TextButton.svelte';
  import OtherShop from './OtherShop.svelte';

  let { preview, onchange }: { preview: Preview; onchange: (options: Options) => void } = $props();

  let namingShop = $state(false);

  const choose = (source: string) => onchange({ source, rename: undefined });
  const typed = (name: string) => (preview.known_source ? onchange({ rename: name }) : choose(name));
</script>

<div>
  <Field
    label={t.source}
    hint={preview.known_source ? t.knownSource : t.newSource}
    value={preview.source}
    onchange={(event) => typed(event.currentTarget.value.trim())}
  />
  {#if preview.known_source}<p class="small">
      <TextButton onclick={() => (namingShop = true)}>{question.otherShop}</TextButton>
    </p>{/if}
</div>

{#if namingShop}<OtherShop existingName={preview.source} onname={choose} onclose={() => (namingShop = false)} />{/if}

<style>
  p {
    margin-top: 0.375rem;
  }
</style>
