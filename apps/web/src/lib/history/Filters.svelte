<script lang="ts" generics="View extends TableView">
  import { listSkills } from '@take-ten/rules';
  import type { TableView } from '@take-ten/table';
  import { cardsIn } from './cards.ts';
  import { eveningAt, nameOf, spanOf } from './evenings.ts';
  import type { Filter } from './filter.ts';
  import type { History } from './history.svelte.ts';

  const PAUSE = 200;
  let { history, noun }: { history: History<View>; noun: string } = $props();
  const { table, filter, evenings } = $derived(history);
  const view: TableView = $derived(table.view);
  const people = $derived(view.role === 'DM' ? view.characters : view.party);
  const skills = $derived(
    listSkills(table.book, [
      ...(view.role === 'DISPLAY' ? [] : view.characters).flatMap(({ sheet }) =>
        Object.keys(sheet.skills ?? {}),
      ),
      ...[...cardsIn(view), ...history.held].flatMap((card) => ('skill' in card ? card.skill : [])),
      filter.skill ?? '',
    ]),
  );
  let typed = $state('');

  const narrow = (change: Filter) => (history.filter = { ...filter, ...change });

  $effect(() => {
    const search = typed.trim() || undefined;
    if (search === filter.search) return;
    const timer = setTimeout(() => narrow({ search }), PAUSE);
    return () => clearTimeout(timer);
  });

  const chosenStart = () => (filter.after && eveningAt(evenings, filter.after + 1)?.start) || 0;
  function chooseEvening(start: number) {
    const evening = eveningAt(evenings, start);
    narrow(evening ? spanOf(evening, evenings) : { after: undefined, before: undefined });
  }

  export function clear() {
    typed = '';
    history.filter = {};
  }
</script>

<search class="filters">
  <label aria-keyshortcuts={table.role === 'DM' ? 'f' : undefined}>
    <span class="unseen">Search the {noun}</span>
    <input
      type="search"
      placeholder="Find a name, an item, a word"
      autocomplete="off"
      maxlength="200"
      bind:value={typed}
    />
  </label>
  <select
    aria-label="Character"
    bind:value={() => filter.characterId ?? '', (id) => narrow({ characterId: id || undefined })}
  >
    <option value="">Everyone</option>
    {#each people as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <select
    aria-label="Skill"
    bind:value={() => filter.skill ?? '', (key) => narrow({ skill: key || undefined })}
  >
    <option value="">Every skill</option>
    {#each skills as { key, name } (key)}<option value={key}>{name}</option>{/each}
  </select>
  {#if evenings.length > 1}
    <select aria-label="Evening" class="evening" bind:value={chosenStart, chooseEvening}>
      <option value={0}>Every evening</option>
      {#each evenings as evening (evening.start)}<option value={evening.start}>
          {nameOf(evening, evenings)}
        </option>{/each}
    </select>
  {/if}
</search>

<style>
  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2);
  }
  label {
    width: 100%;
  }
  select {
    flex: 1 1 8rem;
    text-overflow: ellipsis;
  }
  .evening {
    flex-basis: 12rem;
  }
</style>
