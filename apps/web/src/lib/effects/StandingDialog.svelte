<!-- Tests a roll that stands, such as a disguise, against whoever is looking now. -->
<script lang="ts">
  import { findRule, type Situation } from '@take-ten/rules';
  import type { DmTable } from '@take-ten/table';
  import type { Opponents } from '../dm/opponents.ts';
  import OpponentsField from '../dm/OpponentsField.svelte';
  import TaskInputs from '../rules/TaskInputs.svelte';
  import { dmTable } from '../seat/table.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';

  let { effect, onclose }: { effect: DmTable['effects'][number]; onclose: () => void } = $props();
  const table = dmTable();
  const rule = $derived(findRule(table.book, effect.standing?.task ?? ''));
  let opponents = $state<Opponents>([{ name: 'Observer', modifier: 0 }]);
  let situation = $state<Situation>({});

  function test(event: SubmitEvent) {
    event.preventDefault();
    void table.send('testStanding', { effectId: effect.id, opponents, situation }, `Testing ${effect.name}`);
    onclose();
  }
</script>

<Dialog title="Test {effect.name} ({effect.standing?.total})" {onclose}>
  {#if rule}
    <form class="stack" onsubmit={test}>
      <OpponentsField {rule} bind:opponents />
      <TaskInputs
        inputs={rule.inputs?.filter(({ observer }) => observer).map((input) => ({ ...input, main: true }))}
        bind:situation
      />
      <p class="quiet">Players cannot tell that it was tested. The result lands in your inbox.</p>
      <div class="actions stack">
        <button class="button primary" disabled={!opponents.length}>Test silently</button>
      </div>
    </form>
  {:else}
    <p>The pack that this came from is no longer in use. Add it again in Settings to test the roll.</p>
  {/if}
</Dialog>
