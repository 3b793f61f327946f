<script lang="ts">
  import { page } from '$app/state';
  import OfflineState from '#lib/offline/OfflineState.svelte';
  import Rulebook from '#lib/rulebook/Rulebook.svelte';
  import Brand from '#lib/ui/Brand.svelte';
</script>

<Rulebook hash={page.url.hash} oneFile="/rulebook.html">
  {#snippet head()}<Brand />{/snippet}
  {#snippet offline()}<OfflineState />{/snippet}
</Rulebook>
