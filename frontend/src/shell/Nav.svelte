<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { t } from '../i18n/common';
  import { sections, type Section } from '../screens';
  import AlertCount from './AlertCount.svelte';

  let { current }: { current: Section } = $props();

  const listed = $derived(sections.filter((section) => section === current || !section.empty?.()));
</script>

<nav aria-label={t.sections}>
  <p class="brand display"><img src="/icon.svg" alt="" width="30" height="30" />{t.name}</p>
  <ul>
    {#each listed as section (section.name)}
      <li>
        <a href="#{section.name}" aria-current={section.name === current.name ? 'page' : undefined}>
          <section.icon size={18} />
          {section.label()}
          {#if section.name === 'history'}<AlertCount />{/if}
        </a>
      </li>
    {/each}
  </ul>
  <p class="privacy soft"><Lock size={15} />{t.privacy}</p>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 1.75rem;
    padding: 1.5rem 0.75rem 1.25rem;
    overflow-y: auto;
    border-right: 1px solid var(--line);
    background: var(--sunken);
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    padding-inline: 0.625rem;
    font-size: 1.5rem;
  }
  ul {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.125rem;
    padding: 0;
    list-style: none;
  }
  li:last-child {
    margin-top: auto;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    color: var(--ink-soft);
    font-weight: 500;
    text-decoration: none;
  }
  a:hover {
    color: var(--ink);
  }
  a[aria-current] {
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--accent);
    font-weight: 600;
  }
  .privacy {
    display: flex;
    gap: 0.5rem;
    margin-top: -1rem;
    padding: 0.875rem 0.25rem 0 0.875rem;
    border-top: 1px solid var(--line);
    font-size: 0.75rem;
    line-height: 1.35;
  }
</style>
