<script lang="ts">
  import { makeDuration } from '@take-ten/rules';
  import { playerTable } from '../seat/table.svelte.ts';

  let { characterId }: { characterId: string } = $props();
  const table = playerTable();
  const effects = $derived(table.view.effects.filter((effect) => effect.characterId === characterId));
</script>

{#if effects.length}
  <section class="stack tight" aria-label="Active effects">
    <h2>Active effects</h2>
    {#each effects as { id, name, text, seconds } (id)}
      <div class="card row">
        <div class="grow">
          <b>{name}</b>
          <p class="quiet">{text} {seconds ? `Lasts ${makeDuration(seconds)}.` : ''}</p>
        </div>
        <button
          class="button"
          aria-label="End {name}"
          onclick={() => table.send('endEffect', { effectId: id }, `Ending ${name}`)}
        >
          End
        </button>
      </div>
    {/each}
  </section>
{/if}
