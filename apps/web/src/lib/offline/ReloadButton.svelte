<script lang="ts">
  import { reloadSafely } from './reload.ts';

  let { label = 'Reload' }: { label?: string } = $props();
  let busy = $state(false);
  let unanswered = $state(false);

  async function reload() {
    busy = true;
    busy = await reloadSafely();
    unanswered = !busy;
  }
</script>

<button class="button" disabled={busy} aria-live="polite" onclick={reload}>
  {unanswered ? 'No answer. Try again' : label}
</button>
