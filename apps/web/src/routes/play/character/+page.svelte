<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import LogOut from '@lucide/svelte/icons/log-out';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import CharacterSheet from '#lib/characters/CharacterSheet.svelte';
  import ImportCharacters from '#lib/characters/importing/ImportCharacters.svelte';
  import NameDialog from '#lib/characters/NameDialog.svelte';
  import CharacterHeading from '#lib/play/CharacterHeading.svelte';
  import { chooseCharacter, chosenCharacter } from '#lib/play/chosen-character.svelte.ts';
  import { playerTable } from '#lib/seat/table.svelte.ts';
  import LeaveDialog from '#lib/settings/LeaveDialog.svelte';

  const table = playerTable();
  const character = $derived(chosenCharacter(table));
  let dialog = $state<'import' | 'add' | 'leave'>();
  const close = () => (dialog = undefined);

  async function add(name: string) {
    const receipt = await table.send('addCharacter', { name }, `Adding ${name}`);
    if (!receipt?.recordId) return;
    chooseCharacter(receipt.recordId);
    // The button is at the foot of the sheet, and only its head says whose it now is.
    scrollTo(0, 0);
  }
</script>

{#snippet seat()}
  <button class="button" onclick={() => (dialog = 'add')}><UserPlus /> Add a character</button>
  <button class="button danger" onclick={() => (dialog = 'leave')}><LogOut /> Leave the table</button>
{/snippet}

<main class="page stack">
  <div class="row">
    <div class="grow">
      {#if character}<CharacterHeading {character} />{:else}<h1>No character</h1>{/if}
    </div>
    <button class="button import" onclick={() => (dialog = 'import')}><FileUp /> Import</button>
  </div>
  {#if character}
    {#key character.id}<CharacterSheet {table} {character}>{@render seat()}</CharacterSheet>{/key}
  {:else}
    {@render seat()}
  {/if}
</main>

{#if dialog === 'import'}
  <ImportCharacters {table} target={character?.id} onclose={close} />
{:else if dialog === 'add'}
  <NameDialog
    title="Add a character"
    action="Add"
    hint="A familiar, a cohort, or anyone else that you roll for."
    onsubmit={add}
    onclose={close}
  />
{:else if dialog === 'leave'}
  <LeaveDialog onclose={close}>
    <p>
      This device forgets the table. The DM keeps your sheet, marked as away. To come back, join under the
      same name and the DM lets you in.
    </p>
  </LeaveDialog>
{/if}

<style>
  .import {
    flex: none;
    align-self: start;
  }
</style>
