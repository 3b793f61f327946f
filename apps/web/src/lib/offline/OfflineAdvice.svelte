<script lang="ts">
  import Toggle from '../ui/Toggle.svelte';
  import { awake } from './awake.svelte.ts';
  import { offline } from './offline.svelte.ts';
  import PocketLink from './PocketLink.svelte';

  const installed = matchMedia('(display-mode: standalone)').matches;
  // An iPad gives its name as a Mac's.
  const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

  function install() {
    void offline.installPrompt?.prompt();
    offline.installPrompt = undefined;
  }
</script>

<div class="stack">
  {#if offline.kind === 'app'}
    <p>
      Every page and rule opens with no connection, even after the browser is closed. Your table stays as you
      last saw it, and your rolls wait until it is back.
    </p>
    {#if offline.installPrompt}
      <button class="button" onclick={install}>Install Take Ten</button>
    {:else if apple && !installed}
      <p>
        <b>To install it:</b> tap Share, then Add to Home Screen, then Add. Open it from there once while you are
        connected. Otherwise Safari may clear the saved copy after a week without a visit.
      </p>
    {:else if !installed}
      <p class="quiet">To install it, look in the browser’s menu for Install or Add to Home Screen.</p>
    {/if}
  {:else}
    {#if offline.kind === 'unready'}
      <p>The app saves itself after a few seconds with a connection. Until then, some pages may not open.</p>
    {:else}
      <p>
        This tab keeps working if the network drops, and your rolls wait until it is back.
        <b>Do not reload or close it meanwhile:</b> it cannot open again without the server, though waiting rolls
        are kept.
      </p>
    {/if}
    {#if offline.kind === 'pocket'}
      <p>
        The pocket rulebook does open without the server, unless this is a private window or the browser
        clears its cache.
        <b>Open it and bookmark it now.</b> Use the bookmark each time, as reloading it needs the server.
      </p>
      <PocketLink />
    {/if}
    {#if !isSecureContext}
      <p class="quiet">
        Browsers keep a whole app, and install it, only from an https:// address. Whoever runs the server can
        give it one.
      </p>
    {/if}
  {/if}
  {#if 'wakeLock' in navigator}<Toggle
      label="Keep the screen on at a table"
      bind:checked={awake.wanted}
    />{/if}
</div>
