<!-- One of several: chips where they are few and short, and the system's own list otherwise. -->
<script lang="ts" generics="T extends string | number">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    options: readonly { id: T; label: string }[];
    value: T;
    /** Keeps the label for screen readers alone. */
    bare?: boolean;
    /** Always a list, to take one line. */
    compact?: boolean;
    mark?: Snippet;
  }
  let { label, options, value = $bindable(), bare = false, compact = false, mark }: Props = $props();
  const name = $props.id();
  const few = $derived(
    !compact && options.length <= 6 && options.map((each) => each.label).join('').length <= 64,
  );
</script>

{#if few}
  <fieldset>
    <legend class={bare ? 'unseen' : 'label'}>{label} {@render mark?.()}</legend>
    <div class="row wrap">
      {#each options as option (option.id)}
        <label class="chip">
          <input type="radio" {name} checked={option.id === value} onchange={() => (value = option.id)} />
          {option.label}
        </label>
      {/each}
    </div>
  </fieldset>
{:else}
  <div class="field">
    <label for={name} class={bare ? 'unseen' : 'label'}>{label} {@render mark?.()}</label>
    <select id={name} bind:value>
      {#each options as option (option.id)}<option value={option.id}>{option.label}</option>{/each}
    </select>
  </div>
{/if}

<style>
  legend.label {
    margin-bottom: var(--s1);
  }
</style>
