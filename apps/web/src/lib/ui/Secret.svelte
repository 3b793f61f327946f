<!-- The one mark that means "only the DM sees this". -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Snippet } from 'svelte';
  import { stamp } from './stamp.ts';

  let { children }: { children?: Snippet } = $props();
</script>

<span>
  <span role="img" aria-label="Only the DM sees this" {@attach stamp(EyeOff)}></span>
  {@render children?.()}
</span>

<style>
  span {
    color: var(--secret);
  }
  span :global(svg) {
    width: 1.1em;
    height: 1.1em;
    vertical-align: -0.18em;
  }
</style>
