<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    mark?: Snippet;
  }
  let { label, hint, checked = $bindable(), mark }: Props = $props();
</script>

<label class="row">
  <input type="checkbox" bind:checked />
  <span class="grow">
    {label}
    {@render mark?.()}
    {#if hint}<small class="quiet">{hint}</small>{/if}
  </span>
</label>

<style>
  label {
    gap: var(--s3);
    min-height: var(--tap);
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    accent-color: var(--accent);
  }
  small {
    display: block;
  }
</style>
