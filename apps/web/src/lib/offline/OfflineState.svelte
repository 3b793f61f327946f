<!-- Which kind of offline this device really has, and how to get the better one. It needs no seat. -->
<script lang="ts">
  import CloudCheck from '@lucide/svelte/icons/cloud-check';
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import OfflineAdvice from './OfflineAdvice.svelte';
  import { offline, type OfflineKind } from './offline.svelte.ts';

  const HEADLINES: Record<OfflineKind, string> = {
    app: 'Works offline on this device',
    pocket: 'This tab and the pocket rulebook work offline',
    tab: 'Works offline while this tab is open',
    unready: 'Not yet saved for offline use',
  };
</script>

{#if offline.kind}
  <details class="card">
    <summary class="row">
      {#if offline.kind === 'app' || offline.kind === 'pocket'}<CloudCheck />{:else}<CloudOff />{/if}
      <span class="grow">{HEADLINES[offline.kind]}</span>
      <span class="more">{offline.installPrompt ? 'Install' : 'More'}</span>
    </summary>
    <OfflineAdvice />
  </details>
{/if}

<style>
  details {
    padding-block: 0;
  }
  details[open] {
    padding-bottom: var(--s4);
  }
  summary {
    width: auto;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .more {
    flex: none;
    color: var(--accent-ink);
  }
  [open] .more {
    visibility: hidden;
  }
</style>
