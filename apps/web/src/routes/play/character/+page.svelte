<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import { tick } from 'svelte';
  import AddCharacter from '#lib/characters/AddCharacter.svelte';
  import CharacterSheet from '#lib/characters/CharacterSheet.svelte';
  import ImportCharacters from '#lib/characters/importing/ImportCharacters.svelte';
  import CharacterHeading from '#lib/play/CharacterHeading.svelte';
  import { chooseCharacter, chosenCharacter } from '#lib/play/chosen-character.svelte.ts';
  import { playerTable } from '#lib/seat/table.svelte.ts';
  import LeaveDialog from '#lib/settings/LeaveDialog.svelte';
  import { focusNewPage } from '#lib/ui/focus.ts';

  const table = playerTable();
  const character = $derived(chosenCharacter(table));
  let leaving = $state(false);

  function show(characterId: string) {
    chooseCharacter(characterId);
    // The button is at the foot of the sheet, and only its head says whose it now is.
    scrollTo(0, 0);
    void tick().then(focusNewPage);
  }
</script>

{#snippet seat()}
  <AddCharacter
    label="Add a character"
    hint="A familiar, a cohort, or anyone else that you roll for."
    onadded={show}
  />
  <button class="button danger" onclick={() => (leaving = true)}><LogOut /> Leave the table</button>
{/snippet}

<main class="page stack">
  <div class="row">
    <div class="grow">
      {#if character}<CharacterHeading {character} />{:else}<h1>No character</h1>{/if}
    </div>
    <ImportCharacters {table} target={character?.id} />
  </div>
  {#if character}
    {#key character.id}<CharacterSheet {table} {character}>{@render seat()}</CharacterSheet>{/key}
  {:else}
    {@render seat()}
  {/if}
</main>

{#if leaving}
  <LeaveDialog onclose={() => (leaving = false)}>
    <p>
      This device forgets the table. The DM keeps your sheet, marked as away. To come back, join under the
      same name and the DM lets you in.
    </p>
  </LeaveDialog>
{/if}

<style>
  /* The heading may run to several lines. */
  main > .row > :global(.button) {
    align-self: start;
  }
</style>
