<!-- Which characters. Null is everyone who is not away, whoever that is when the time comes. -->
<script lang="ts">
  import { dmTable } from '../seat/table.svelte.ts';

  let { ids = $bindable(), label = 'Who' }: { ids: string[] | null; label?: string } = $props();
  const table = dmTable();

  function toggle(id: string) {
    const next = ids?.includes(id) ? ids.filter((each) => each !== id) : [...(ids ?? []), id];
    ids = next.length ? next : null;
  }
</script>

<div class="field" role="group" aria-label={label}>
  <span class="label">{label}</span>
  <div class="row wrap">
    <button type="button" class="chip" aria-pressed={ids === null} onclick={() => (ids = null)}>
      Everyone
    </button>
    {#each table.view.characters as { id, name, away } (id)}
      <button type="button" class="chip" aria-pressed={ids?.includes(id) ?? false} onclick={() => toggle(id)}>
        <span>{name}{away ? ' (away)' : ''}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .row {
    gap: var(--s1);
  }
  .chip {
    max-width: 14rem;
  }
</style>
