<script lang="ts">
  import Hexagon from '@lucide/svelte/icons/hexagon';
  import { dmTable } from '../seat/table.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import SessionForm from './SessionForm.svelte';

  const table = dmTable();
  let open = $state(false);
</script>

<button class="button grow" aria-keyshortcuts="c" onclick={() => (open = true)}>
  <Hexagon /> Complex check
</button>
{#if open}
  <Dialog title="Complex check" onclose={() => (open = false)}>
    <SessionForm
      onsubmit={(input, name) => {
        void table.send('startComplexCheck', input, `Starting ${name}`);
        open = false;
      }}
    />
  </Dialog>
{/if}
