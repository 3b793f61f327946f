<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();
  const code = $derived(encode(text, { border: 3 }));
  const path = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<!-- Dark on white in both themes, which is what cameras read best. -->
<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width="100%" height="100%" fill="#fff" />
  <path d={path} />
</svg>

<style>
  svg {
    width: var(--qr, 12rem);
    max-width: 100%;
    border-radius: var(--radius);
  }
</style>
