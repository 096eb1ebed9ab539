<!-- @component Turns something on or off at once. It moves only when `on` does, so it never shows a change that failed. -->
<script lang="ts">
  interface Props {
    label: string;
    hint: string;
    on: boolean;
    busy?: boolean;
    onchange: (on: boolean) => unknown;
  }

  let { label, hint, on, busy, onchange }: Props = $props();
  const id = $props.id();
</script>

<div>
  <button
    {id}
    type="button"
    role="switch"
    aria-checked={on}
    aria-disabled={busy}
    aria-labelledby="{id}-label"
    aria-describedby="{id}-hint"
    onclick={() => busy || onchange(!on)}
  ></button>
  <label id="{id}-label" for={id}>{label}</label>
  <p class="soft small" id="{id}-hint">{hint}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.125rem 0.875rem;
  }
  label {
    width: fit-content;
    font-weight: 550;
    cursor: pointer;
  }
  p {
    grid-column: 2;
  }
  button {
    width: 2.625rem;
    height: 1.5rem;
    padding: 0.1875rem;
    border: 0;
    border-radius: 1rem;
    background: var(--line-strong);
    cursor: pointer;
  }
  button::before {
    content: '';
    display: block;
    width: 1.125rem;
    height: 1.125rem;
    border-radius: 50%;
    background: var(--surface);
    transition: translate 0.15s;
  }
  [aria-checked='true'] {
    background: var(--accent);
  }
  [aria-checked='true']::before {
    translate: 1.125rem;
  }
</style>
