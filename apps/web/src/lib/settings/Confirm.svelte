<!-- Asks before something that cannot be taken back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    title: string;
    /** The words on the button that goes ahead. */
    action: string;
    disabled?: boolean;
    fault?: string;
    onconfirm: () => void;
    onclose: () => void;
    children: Snippet;
  }
  let { title, action, disabled, fault, onconfirm, onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  {@render children()}
  {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
  <div class="row wrap actions">
    <button class="button grow" onclick={onclose}>Never mind</button>
    <button class="button danger grow" {disabled} onclick={onconfirm}>{action}</button>
  </div>
</Dialog>

<style>
  .grow {
    flex-basis: auto;
  }
</style>
