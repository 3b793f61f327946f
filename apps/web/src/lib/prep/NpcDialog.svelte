<script lang="ts">
  import type { Sheet } from '@take-ten/rules';
  import { patchSheet, TABLE_LIMITS, type Npc } from '@take-ten/table';
  import { leaveField } from '../characters/leave-field.ts';
  import SheetEditor from '../characters/SheetEditor.svelte';
  import { dmTable } from '../seat/table.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import HeadingField from './HeadingField.svelte';
  import RemoveButton from './RemoveButton.svelte';

  let { npc, onclose }: { npc: Partial<Npc>; onclose: () => void } = $props();
  const table = dmTable();
  const form = $props.id();
  // svelte-ignore state_referenced_locally
  const old = npc;
  let draft = $state({ name: old.name ?? '', group: old.group ?? '', count: old.count ?? null });
  let sheet = $state.raw<Sheet>(old.sheet ?? {});

  function save(event: SubmitEvent) {
    event.preventDefault();
    leaveField();
    void table.send('saveNpc', { npcId: old.id, ...draft, sheet }, `Keeping ${draft.name}`);
    onclose();
  }
</script>

<Dialog title={old.name ?? 'A new NPC'} {onclose}>
  <form id={form} class="stack" onsubmit={save}>
    <label class="field">
      <span class="label">Name</span>
      <input required pattern=".*\S.*" maxlength="80" autocomplete="off" data-first bind:value={draft.name} />
    </label>
    <div class="pair">
      <HeadingField label="Group" used={table.view.npcs.map(({ group }) => group)} bind:value={draft.group} />
      <NumberField
        label="How many"
        min={1}
        max={TABLE_LIMITS.opponents}
        placeholder="1"
        bind:value={draft.count}
      />
    </div>
  </form>
  <SheetEditor {sheet} edit={(patch) => (sheet = patchSheet(sheet, patch))} />
  <div class="actions row">
    {#if old.id}<RemoveButton id={old.id} name={draft.name} onremoved={onclose} />{/if}
    <button class="button primary grow" {form}>Save</button>
  </div>
</Dialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 6rem;
    gap: var(--s2);
  }
</style>
