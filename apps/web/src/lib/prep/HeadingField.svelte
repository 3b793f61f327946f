<!-- A scene or a group: a new name, or one already in use. -->
<script lang="ts">
  let {
    label,
    used,
    value = $bindable(),
  }: { label: string; used: (string | null)[]; value: string } = $props();
  const list = $props.id();
</script>

<label class="field grow">
  <span class="label">{label}</span>
  <input maxlength="80" autocomplete="off" placeholder="Optional" {list} bind:value />
</label>
<datalist id={list}>
  {#each new Set(used.filter(Boolean)) as each (each)}<option value={each}></option>{/each}
</datalist>
