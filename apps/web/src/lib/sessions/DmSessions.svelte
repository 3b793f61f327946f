<!-- On the DM's screen: every complex check that is open, and the last few endings until they are put away. -->
<script lang="ts">
  import { dmTable } from '../seat/table.svelte.ts';
  import DmSessionCard from './DmSessionCard.svelte';

  const ENDINGS = 2;
  const table = dmTable();
  /** Those that were open on this screen, so that an old one does not vanish as it ends. */
  const watched: string[] = [];
  const shown = $derived.by(() => {
    const kept = table.view.sessions.filter(({ dismissed }) => !dismissed);
    for (const { id, open } of kept) if (open && !watched.includes(id)) watched.push(id);
    const latest = table.view.sessions.slice(-ENDINGS);
    return kept.filter((session) => watched.includes(session.id) || latest.includes(session)).reverse();
  });
</script>

{#if shown.length}
  <section class="stack" aria-label="Complex checks">
    <h2>Complex checks</h2>
    {#each shown as session (session.id)}<DmSessionCard {session} />{/each}
  </section>
{/if}
