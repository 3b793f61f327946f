<!-- Takes a house rule off a task: back to what lay beneath it, or away altogether. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import type { Skill, Task } from '@take-ten/rules';
  import Confirm from '../settings/Confirm.svelte';
  import { withoutTask } from './edits.ts';
  import type { House } from './house.svelte.ts';

  const props: { house: House; skill: Skill; task: Task; ondone: () => void } = $props();
  // svelte-ignore state_referenced_locally
  const { house, skill, task, ondone } = props;
  const home = $derived(house.homeOf(skill.id, task.id));
  const action = $derived(house.original(skill.id, task.id) ? 'Revert' : 'Remove');
  let asking = $state(false);

  async function revert() {
    if (!home || !(await house.save(withoutTask(home, skill.id, task.id)))) return;
    ondone();
    await goto(house.path({ skill: skill.id }), { replaceState: true });
  }
</script>

{#if home}
  <button class="button danger" onclick={() => (asking = true)}>
    {action === 'Revert' ? 'Revert to the original' : 'Remove this task'}
  </button>
  {#if asking}
    <Confirm
      title="{action} {task.name}?"
      {action}
      disabled={house.busy}
      fault={house.fault}
      onconfirm={revert}
      onclose={() => (asking = false)}
    >
      <p>
        {action === 'Revert' ? 'Your changes to it are dropped.' : 'It leaves every form and the rulebook.'}
        Checks already made keep their results.
      </p>
    </Confirm>
  {/if}
{/if}
