<!-- A button that asks for a file. Choosing the same file again, once it is mended, reads it again. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';

  interface Props {
    label: string;
    primary?: boolean;
    disabled?: boolean;
    onfile: (file: File) => void;
  }
  let { label, primary = false, disabled = false, onfile }: Props = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) onfile(file);
    input.value = '';
  }
</script>

<label class={['button', { primary }]}>
  <FileUp />
  {label}
  <input type="file" class="unseen" {disabled} {onchange} />
</label>

<style>
  label {
    position: relative;
    cursor: pointer;
  }
  label:has(:disabled) {
    opacity: 0.5;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent-ink);
    outline-offset: 2px;
  }
</style>
