<!-- Leads to a player's roll that has landed out of sight. It goes for good once the card has been seen. -->
<script lang="ts">
  import Inbox from '@lucide/svelte/icons/inbox';
  import type { DmCheck } from '@take-ten/table';
  import { SvelteMap } from 'svelte/reactivity';

  let { checks, onpick }: { checks: DmCheck[]; onpick: (id: string) => void } = $props();
  const seen = new SvelteMap<string, boolean>();
  const unseen = $derived(checks.filter(({ id }) => seen.get(id) === false));

  $effect(() => {
    const watcher = new IntersectionObserver(
      (cards) =>
        cards.forEach(({ target: { id }, isIntersecting }) => seen.set(id, seen.get(id) || isIntersecting)),
      // Clear of the bars above and below.
      { rootMargin: '-10% 0px -20%' },
    );
    for (const card of checks.flatMap(({ id }) => document.getElementById(id) ?? [])) watcher.observe(card);
    return () => watcher.disconnect();
  });
</script>

{#if unseen[0]}
  {const { id, title, entries } = $derived(unseen[0])}
  <button class="button" onclick={() => onpick(id)}>
    <Inbox />
    <span class="clip">{entries[0]?.name} waits: {title.split(':')[0]}</span>
    {unseen.length > 1 ? `+${unseen.length - 1}` : ''}
  </button>
{/if}

<style>
  button {
    position: fixed;
    inset: auto 0 calc(var(--nav) + 4.25rem);
    z-index: 1;
    width: fit-content;
    max-width: 90%;
    margin-inline: auto;
    border: 1px solid var(--accent);
    border-radius: 1.4rem;
    box-shadow: var(--shadow);
  }
  @media (min-width: 48rem) {
    button {
      bottom: var(--s4);
    }
  }
</style>
