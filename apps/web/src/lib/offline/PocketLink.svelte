<script lang="ts">
  import { POCKET } from './offline.svelte.ts';
</script>

<!-- In a tab of its own: with the server gone, this one could not be opened again. -->
<a class="button" href={POCKET} target="_blank" rel="external">Open the pocket rulebook</a>
