<script lang="ts">
  import { page } from '$app/state';
  import Brand from '#lib/ui/Brand.svelte';

  const lost = $derived(page.status === 404);
</script>

<svelte:head><title>Take Ten</title></svelte:head>

<main class="page stack">
  <Brand />
  <h1>{lost ? 'There is no such page' : 'This page could not be opened'}</h1>
  <p>
    {lost
      ? 'Check the link, or start from the beginning.'
      : 'Check your connection and try again. Nothing you sent is lost.'}
  </p>
  {#if !lost}<button class="button" onclick={() => location.reload()}>Try again</button>{/if}
  <a class="button primary" href="/">Go to the start</a>
</main>
