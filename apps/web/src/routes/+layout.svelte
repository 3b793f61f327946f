<script lang="ts">
  import '#lib/look/base.css';
  import type { Snippet } from 'svelte';
  import Upkeep from '#lib/offline/Upkeep.svelte';

  let { children }: { children: Snippet } = $props();
</script>

{@render children()}
<Upkeep />
