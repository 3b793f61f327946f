<script lang="ts">
  let { edits }: { edits: { at: number; text: string }[] } = $props();
  const clock = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const byMinute = $derived.by(() => {
    const times = edits.map(({ at }) => clock.format(at));
    return [...new Set(times)].map((time) => ({
      time,
      texts: edits.filter((_, index) => times[index] === time).map(({ text }) => text),
    }));
  });
</script>

<ul class="stack">
  {#each byMinute as { time, texts } (time)}
    <li>
      <p class="quiet">{time}</p>
      <p>{texts.toReversed().join('; ')}</p>
    </li>
  {/each}
</ul>
