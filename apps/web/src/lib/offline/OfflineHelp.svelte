<!-- Beside the word "Offline": what still works, and what not to do. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import Dialog from '../ui/Dialog.svelte';
  import OfflineAdvice from './OfflineAdvice.svelte';

  let { offered }: { offered: boolean } = $props();
  let open = $state(false);
</script>

{#if offered}
  <button class="button icon" aria-label="What works offline" onclick={() => (open = true)}><Info /></button>
{/if}
{#if open}
  <Dialog title={offered ? 'You are offline' : 'You are back'} onclose={() => (open = false)}>
    <p>Check that this device is on the same network as the server. It reconnects by itself.</p>
    <OfflineAdvice />
  </Dialog>
{/if}
