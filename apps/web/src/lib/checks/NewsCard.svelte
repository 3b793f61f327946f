<!-- A check or a message, as a player or the room sees it. -->
<script lang="ts">
  import type { MessageCard, PlayerCheck } from '@take-ten/table';
  import RuleLink from '../rules/RuleLink.svelte';
  import { anyTable } from '../seat/table.svelte.ts';
  import NewsRow from './NewsRow.svelte';
  import { byTotal, timeOfDay } from './words.ts';

  let { item }: { item: PlayerCheck | MessageCard } = $props();
  const table = anyTable();
  const isOwn = ({ characterId }: { characterId: string }) =>
    table.view.role === 'PLAYER' && table.view.characters.some(({ id }) => id === characterId);
</script>

{#if 'entries' in item}
  {const complete = $derived(item.entries.every(({ state }) => state !== 'WAITING'))}
  <!-- An unasked roll goes by the skill that was tapped; its heading adds the task. -->
  <article class="card stack tight" aria-label={item.asked ? item.title : item.title.split(':')[0]}>
    <div class="row head">
      <h3 class="grow">{item.title}{item.dc === null ? '' : `, DC ${item.dc}`}</h3>
      <span class="quiet">{item.private ? 'Private · ' : ''}{timeOfDay(item.at)}</span>
      {#if table.role !== 'DISPLAY'}<RuleLink task={item.task} name={item.title} />{/if}
    </div>
    {#if item.note}<p class="quiet">“{item.note}”</p>{/if}
    {#if item.cancelled}
      <p class="quiet">The DM cancelled this check.</p>
    {:else}
      {const entries = $derived(byTotal(item.entries, ({ total }) => total, complete))}
      {#each [...entries.filter(isOwn), ...entries.filter((entry) => !isOwn(entry))] as entry (entry.characterId)}
        <NewsRow {entry} sealed={item.sealed} own={isOwn(entry)} rollers={item.entries.length} />
      {/each}
    {/if}
  </article>
{:else}
  <article class="card stack tight" aria-label="From the DM">
    <div class="row">
      <h3 class="grow">The DM, to {item.name}</h3>
      <span class="quiet">{timeOfDay(item.at)}</span>
    </div>
    <p class="spoken">{item.words}</p>
  </article>
{/if}

<style>
  .head {
    min-height: var(--tap);
    margin: calc(-1 * var(--s2)) calc(-1 * var(--s2)) calc(-1 * var(--s1)) 0;
  }
  .head h3 {
    padding-block: var(--s2);
  }
  span {
    flex: none;
  }
  .spoken {
    color: var(--accent-ink);
  }
</style>
