<script lang="ts">
  let { code = $bindable() }: { code: string } = $props();
</script>

<label class="field grow">
  <span class="label">Join code</span>
  <input
    bind:value={code}
    required
    maxlength="12"
    autocapitalize="characters"
    autocomplete="off"
    spellcheck="false"
  />
</label>
