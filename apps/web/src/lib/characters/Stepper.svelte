<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';

  let { name, onstep }: { name: string; onstep: (direction: 1 | -1) => void } = $props();
</script>

<button type="button" class="button" aria-label="Lower {name}" onclick={() => onstep(-1)}><Minus /></button>
<button type="button" class="button" aria-label="Raise {name}" onclick={() => onstep(1)}><Plus /></button>

<style>
  button {
    flex: none;
    padding: 0;
  }
</style>
