<!-- A name on one line. Where it must be cut, it keeps a short last word, which may be all that tells two apart. -->
<script lang="ts">
  let { name = '' }: { name?: string } = $props();
  const end = $derived(/ \S{1,4}$/.exec(name)?.index ?? name.length);
</script>

<span class="name"><span class="clip">{name.slice(0, end)}</span>{name.slice(end)}</span>

<style>
  .name {
    display: flex;
    white-space: pre;
  }
</style>
