<script lang="ts">
  import { dmTable } from '../seat/table.svelte.ts';
  import CheckCard from './CheckCard.svelte';
  import type { Resolving } from './resolving.svelte.ts';

  const table = dmTable();
  // Oldest first: what arrives goes beneath, and moves nothing.
  const open = $derived(table.view.checks.filter((check) => check.open));
  const cards = $state<Record<string, { resolving: Resolving } | null>>({});
  const ready = $derived(open.flatMap(({ id }) => cards[id]?.resolving ?? []).filter((card) => card.ready));
</script>

<section class="stack" aria-label="Inbox">
  <div class="row head">
    <h2 class="grow">Inbox{open.length ? ` (${open.length})` : ''}</h2>
    {#if ready.length > 1}
      <button class="button" onclick={() => ready.forEach((card) => card.tellAll())}> Tell all </button>
    {/if}
    {#if open.length}
      <button
        class="button plain"
        onclick={() =>
          table.send('clearChecks', { checkIds: open.map(({ id }) => id) }, 'Clearing the inbox')}
      >
        Clear all
      </button>
    {/if}
  </div>
  {#each open as check (check.id)}
    <CheckCard {check} bind:this={cards[check.id]} />
  {:else}
    <p class="empty">Nothing is waiting on you. Secret rolls land here.</p>
  {/each}
</section>

<style>
  .head {
    min-height: var(--tap);
    margin-block: calc(-1 * var(--s2));
  }
</style>
