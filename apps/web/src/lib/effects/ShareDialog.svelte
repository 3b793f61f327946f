<!-- Extends one character's effect, such as shelter from the weather, to others for the time that it has left. -->
<script lang="ts">
  import type { DmTable } from '@take-ten/table';
  import WhoChoice from '../dm/WhoChoice.svelte';
  import { dmTable } from '../seat/table.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';

  let { effect, onclose }: { effect: DmTable['effects'][number]; onclose: () => void } = $props();
  const table = dmTable();
  let ids = $state<string[] | null>(null);
  const has = (id: string) =>
    table.view.effects.some(({ characterId, name }) => characterId === id && name === effect.name);
  const characterIds = $derived(
    table.view.characters
      .filter(({ id, away }) => (ids?.includes(id) ?? !away) && !has(id))
      .map(({ id }) => id),
  );

  function share(event: SubmitEvent) {
    event.preventDefault();
    const { name, modifiers, trait, secret, endsAt } = effect;
    const seconds = endsAt === null ? null : endsAt - table.info.clock;
    void table.send(
      'addEffect',
      { characterIds, name, modifiers, trait, secret, seconds },
      `Sharing ${name}`,
    );
    onclose();
  }
</script>

<Dialog title="Share {effect.name}" {onclose}>
  <form class="stack" onsubmit={share}>
    <WhoChoice label="With" bind:ids />
    <div class="actions stack">
      <button class="button primary" disabled={!characterIds.length}>
        Share with {characterIds.length} more
      </button>
    </div>
  </form>
</Dialog>
