<!-- @component A tone as a face, so that it never rests on colour alone. -->
<script lang="ts">
  import Frown from '@lucide/svelte/icons/frown';
  import Meh from '@lucide/svelte/icons/meh';
  import Smile from '@lucide/svelte/icons/smile';
  import type { Tone } from '../../api/types.gen';

  let { tone }: { tone: Tone } = $props();

  const Face = $derived({ positivo: Smile, neutro: Meh, negativo: Frown }[tone]);
</script>

<Face size={16} color={tone === 'neutro' ? 'var(--ink-soft)' : `var(--tone-${tone})`} />
