<!-- A prepared check, which one tap starts. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import { dmTable } from '../seat/table.svelte.ts';
  import { announce } from '../ui/announcer.svelte.ts';
  import { describePlan, fire, planOf, type Prepared } from './prepared.ts';

  /** Long enough that a double tap starts it once. */
  const REST = 1000;
  let { prepared }: { prepared: Prepared } = $props();
  const table = dmTable();
  const { characters } = $derived(table.view);
  const fired = table.shelf.within('fired');
  let used = $derived(!!fired.get(prepared.id));
  let busy = $state(false);

  async function start() {
    if (busy) return;
    const { id, name } = prepared;
    busy = true;
    const rested = new Promise((resolve) => setTimeout(resolve, REST));
    if (await fire(table, prepared)) {
      fired.set(id, (used = true));
      announce(`${name} has started.`);
    }
    await rested;
    busy = false;
  }
</script>

<button class="button tile grow" aria-disabled={busy} onclick={start}>
  <span class="grow">
    <b><span class="unseen">Start</span> {prepared.name}</b>
    <small class="quiet">
      {describePlan(table.book, planOf(prepared, characters), characters)}{used ? ' · used' : ''}
    </small>
  </span>
  {#if used}<Check />{:else}<Play />{/if}
</button>

<style>
  button {
    padding-block: var(--s2);
  }
  button[aria-disabled='true'] {
    outline: 1px solid var(--accent);
  }
  small {
    display: block;
    margin-top: 2px;
  }
</style>
