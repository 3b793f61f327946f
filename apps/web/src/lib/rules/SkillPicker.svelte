<!-- The usual skills as tiles, with the rest a search or a tap away. -->
<script lang="ts">
  import { findSkill, listSkills, slug, type KeyedSkill, type Rulebook } from '@take-ten/rules';
  import type { Snippet } from 'svelte';
  import { matching, mostUsedFirst, type Uses } from './skill-order.ts';

  interface Props {
    book: Rulebook;
    /** Further skill keys, such as specialities on a sheet. */
    keys?: string[];
    uses?: Uses;
    shown?: number;
    /** What to offer where no skill matches. */
    otherwise?: (typed: string) => KeyedSkill[];
    onpick: (skill: KeyedSkill) => void;
    /** Shown at the end of each tile. */
    detail?: Snippet<[KeyedSkill]>;
  }
  let { book, keys = [], uses = {}, shown = 12, otherwise, onpick, detail }: Props = $props();
  let typed = $state('');
  let all = $state(false);

  const skills = $derived(
    listSkills(book, [...keys, ...Object.keys(uses)]).filter(({ key }) => key !== 'd20'),
  );
  const found = $derived.by(() => {
    if (!typed.trim()) return all ? skills : mostUsedFirst(skills, uses).slice(0, shown);
    const listed = matching(skills, typed);
    if (listed.length) return listed;
    // What is not listed can still be rolled: as a speciality ("craft bowmaking"), or as a named d20 roll.
    const named = findSkill(book, slug(typed)) ?? findSkill(book, `d20-${slug(typed)}`);
    const others = otherwise?.(typed).slice(0, shown) ?? [];
    return !named ? others : named.skill.kind === 'other' ? [...others, named] : [named, ...others];
  });

  function pick(skill: KeyedSkill | undefined) {
    typed = '';
    if (skill) onpick(skill);
  }
</script>

<div class="stack">
  <input
    type="search"
    aria-label="Find a skill"
    placeholder="Find a skill, save or other roll"
    autocomplete="off"
    maxlength="60"
    data-first
    bind:value={typed}
    onkeydown={(event) => {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      if (typed.trim()) pick(found[0]);
    }}
  />
  <div class="tiles">
    {#each found as skill (skill.key)}
      <button type="button" class="button tile" onclick={() => pick(skill)}>
        <span>
          {skill.name}{skills.some(({ key }) => key === skill.key) || skill.skill.kind !== 'other'
            ? ''
            : ' (plain d20)'}
        </span>
        {@render detail?.(skill)}
      </button>
    {/each}
  </div>
  {#if !typed.trim()}
    <button type="button" class="button plain" onclick={() => (all = !all)}>
      {all ? 'Fewer' : 'All skills, saves and abilities'}
    </button>
  {/if}
</div>
