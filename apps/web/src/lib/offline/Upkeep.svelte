<!-- On every page: keeps the app on this device, and offers a reload when one is due. It never forces one. -->
<script lang="ts">
  import { page, updated } from '$app/state';
  import { onMount } from 'svelte';
  import { awake } from './awake.svelte.ts';
  import { offline, type InstallPrompt } from './offline.svelte.ts';
  import ReloadButton from './ReloadButton.svelte';
  import { serverAnswers } from './reload.ts';

  /** The first screen has the network to itself for this long. */
  const SETTLE = 3000;
  const LOOK_EVERY = 60_000;

  const joining = $derived(page.url.pathname.startsWith('/join'));
  const seated = $derived(/^\/(dm|play|display)\b/.test(page.url.pathname));
  let mendable = $state(false);
  let putOff = $state('');
  const offer = $derived(
    updated.current ? 'A new version is ready.' : mendable ? 'Part of the app did not load.' : '',
  );

  async function look() {
    if (document.hidden || import.meta.env.DEV || !(await serverAnswers())) return;
    mendable = offline.incomplete;
    void updated.check();
    const keeper = await import('./keep.ts').catch(() => undefined);
    await keeper?.keepApp({ sparingly: joining });
  }

  onMount(() => {
    document.getElementById('stalled')?.remove();
    offline.kind = navigator.serviceWorker?.controller ? 'app' : 'unready';
    addEventListener('vite:preloadError', () => (offline.incomplete = true));
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      offline.installPrompt = event as InstallPrompt;
    });
  });

  $effect(() => {
    void [joining, offline.contacts, offline.incomplete];
    const soon = setTimeout(look, SETTLE);
    const often = setInterval(look, LOOK_EVERY);
    return () => (clearTimeout(soon), clearInterval(often));
  });

  $effect(() => {
    if (seated && awake.wanted && 'wakeLock' in navigator) return awake.hold();
  });
</script>

<svelte:document onvisibilitychange={look} />

<aside aria-label="Updates" aria-live="polite">
  {#if offer && offer !== putOff}
    <div class="card urgent row wrap">
      <p class="grow"><b>{offer}</b> <span class="quiet">Reloading loses no roll.</span></p>
      <ReloadButton />
      <button class="button plain" onclick={() => (putOff = offer)}>Later</button>
    </div>
  {/if}
</aside>

<style>
  aside {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + 3.5rem) var(--s2) auto;
    z-index: 3;
    max-width: 30rem;
    margin-inline: auto;
  }
  div {
    padding: var(--s2) var(--s3);
    box-shadow: var(--shadow);
  }
  b {
    display: block;
  }
</style>
