<!-- Success or failure, by shape and word as well as by colour. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';

  let { success, label }: { success: boolean; label?: string | null } = $props();
  const word = $derived(success ? 'Success' : 'Failure');
</script>

<span class={{ success }}>
  {#if success}<Check />{:else}<X />{/if}
  {#if label && label !== word}<span class="unseen">{word}:</span>{/if}
  {label ?? word}
</span>

<style>
  span {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: var(--s1);
    vertical-align: -0.2em;
    color: var(--failure);
    font-size: var(--small);
    font-weight: 600;
  }
  .success {
    color: var(--success);
  }
  .unseen {
    position: absolute;
  }
</style>
