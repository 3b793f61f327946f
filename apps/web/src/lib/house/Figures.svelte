<!-- What one answer adds, to each thing that its question bears on. -->
<script lang="ts">
  import NumberField from '../ui/NumberField.svelte';
  import type { Shift, Target } from './questions.ts';

  const LABELS: Record<Target, string> = { dc: 'To the DC', bonus: 'To the roll', opposed: 'To opponents' };
  let { shift = $bindable(), targets }: { shift: Shift; targets: Target[] } = $props();
</script>

{#each targets as target (target)}
  <div class="figure">
    <NumberField
      label={LABELS[target]}
      signed
      bind:value={() => shift[target] ?? 0, (value) => (shift[target] = value ?? 0)}
    />
  </div>
{/each}

<style>
  .figure {
    flex: 0 0 7.25rem;
  }
</style>
