<script lang="ts">
  import CirclePause from '@lucide/svelte/icons/circle-pause';
  import ReceiptText from '@lucide/svelte/icons/receipt-text';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { t } from '../../../i18n/start';

  const promises = $derived([
    { icon: CirclePause, ...t.promises.resume },
    { icon: ShieldCheck, ...t.promises.privacy },
    { icon: ReceiptText, ...t.promises.price },
  ]);
</script>

<ul>
  {#each promises as promise (promise.title)}
    <li>
      <promise.icon size={20} color="var(--accent)" />
      <div>
        <strong>{promise.title}</strong>
        <p class="soft small">{promise.text}</p>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 1.5rem;
    padding: 0.5rem 0.25rem 0;
    list-style: none;
  }
  li {
    display: flex;
    gap: 0.625rem;
    font-size: 0.875rem;
  }
</style>
