<script lang="ts">
  import type { Snippet } from 'svelte';
  import selection from 'virtual:computed/selection/DISPLAY';
  import SeatGate from '#lib/seat/SeatGate.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<SeatGate role="DISPLAY" depth="outline" {selection}>{@render children()}</SeatGate>
