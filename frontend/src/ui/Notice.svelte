<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import type { Icon, Mood } from './icon';

  interface Props {
    mood?: Mood;
    icon?: Icon;
    title?: string;
    actions?: Snippet;
    children: Snippet;
  }

  let { mood = 'plain', icon, title, actions, children }: Props = $props();

  const icons = { plain: Info, good: CircleCheck, caution: TriangleAlert, bad: CircleAlert };
  const Glyph = $derived(icon ?? icons[mood]);
</script>

<div class={['notice', mood]} role={mood === 'bad' ? 'alert' : 'status'}>
  <span class="glyph"><Glyph size={19} /></span>
  <div class="text">
    {#if title}<strong>{title}</strong>{/if}
    <p>{@render children()}</p>
  </div>
  {@render actions?.()}
</div>

<style>
  .notice {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding: 0.75rem 1rem;
    border-radius: var(--radius);
    background: var(--wash, var(--sunken));
    font-size: 0.875rem;
  }
  .glyph {
    display: flex;
    color: var(--mood, var(--ink-soft));
  }
  .text {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .good {
    --mood: var(--good);
    --wash: var(--good-wash);
  }
  .caution {
    --mood: var(--caution);
    --wash: var(--caution-wash);
  }
  .bad {
    --mood: var(--bad);
    --wash: var(--bad-wash);
  }
</style>
