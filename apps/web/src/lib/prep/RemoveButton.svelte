<!-- Removes a piece of prep, at the second tap. -->
<script lang="ts">
  import { dmTable } from '../seat/table.svelte.ts';

  let { id, name, onremoved }: { id: string; name: string; onremoved: () => void } = $props();
  const table = dmTable();
  let asked = $state(false);

  function remove() {
    void table.send('removePrep', { prepId: id }, `Removing ${name}`);
    onremoved();
  }
</script>

<button type="button" class="button danger" onclick={() => (asked ? remove() : (asked = true))}>
  {asked ? 'Remove for good' : 'Remove'}
</button>
