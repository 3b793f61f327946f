<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { dmTable } from '../seat/table.svelte.ts';
  import Beckon from './Beckon.svelte';
  import CheckCard from './CheckCard.svelte';
  import { inTurn, onArrival, type Unfolded } from './inbox.ts';
  import { untold, type Resolving } from './resolving.svelte.ts';

  const table = dmTable();
  // Oldest first: what arrives goes beneath, and moves nothing.
  const open = $derived(table.view.checks.filter((check) => check.open));
  const cards = $state<Record<string, { resolving: Resolving } | null>>({});
  const ready = $derived(open.flatMap(({ id }) => cards[id]?.resolving ?? []).filter((card) => card.ready));

  let unfolded = $state.raw<Unfolded>({});
  let known: string[] | undefined;
  $effect.pre(() => {
    const inHand = open.filter((check) => untold(table, check).length);
    const before = untrack(() => unfolded);
    const arrived = known
      ? onArrival(open, before, known, matchMedia('(max-width: 47.99rem)').matches)
      : before;
    unfolded = inTurn(open, arrived, (check) => inHand.includes(check));
    known = open.map(({ id }) => id);
  });

  async function show(id: string, inFull: boolean) {
    unfolded = { ...unfolded, [id]: inFull };
    await tick();
    document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
  }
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
    <CheckCard
      {check}
      folded={!unfolded[check.id]}
      onfold={() => show(check.id, !unfolded[check.id])}
      bind:this={cards[check.id]}
    />
  {:else}
    <p class="empty">Nothing is waiting on you. Secret rolls land here.</p>
  {/each}
  <Beckon checks={open.filter(({ asked }) => !asked)} onpick={(id) => show(id, true)} />
</section>

<style>
  section {
    gap: var(--s2);
  }
  .head {
    min-height: var(--tap);
    margin-block: calc(-1 * var(--s2)) calc(-1 * var(--s1));
  }
</style>
