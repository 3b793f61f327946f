<script lang="ts">
  import TableRules from '#lib/rulebook/TableRules.svelte';
</script>

<TableRules />
