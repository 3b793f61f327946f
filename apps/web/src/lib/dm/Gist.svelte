<!-- A folded card's rolls: who made what, and the very words that its Tell would send. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { byTotal } from '../checks/words.ts';
  import { listed } from '../sessions/words.ts';
  import Secret from '../ui/Secret.svelte';
  import type { Resolving } from './resolving.svelte.ts';

  let { resolving, children: heading }: { resolving: Resolving; children: Snippet } = $props();
  const { check, settled, ready, tellable } = $derived(resolving);
  const unrolled = $derived(check.entries.filter(({ roll, told }) => !roll && !told));
  const rolled = $derived(
    byTotal(
      check.entries.filter(({ roll }) => roll),
      ({ roll }) => roll?.total,
      !unrolled.length,
    ),
  );
  const alone = $derived(check.entries.length === 1);
  const drafts = $derived(
    ready ? tellable.map(({ name, outcome }) => ({ name, words: resolving.words ?? outcome?.words })) : [],
  );
  /** Those who are to hear the same words share a line. */
  const lines = $derived(
    [...new Set(drafts.map(({ words }) => words))].map((words) => {
      const names = drafts.filter((draft) => draft.words === words).map(({ name }) => name);
      return `${alone ? '' : `${listed(names)}: `}“${words}”`;
    }),
  );
</script>

<div class="grow">
  <div class="row wrap">
    {@render heading()}
    {#if check.visibility === 'SILENT'}<Secret />{/if}
    {#each rolled as { characterId, name, roll, outcome } (characterId)}
      <span class="row total">
        <span class="clip">{name}</span>
        <b>{roll?.total}{roll?.known ? '' : '?'}</b>
        {#if outcome && settled}
          {const Mark = $derived(outcome.success ? Check : X)}
          <Mark
            role="img"
            aria-hidden="false"
            aria-label={outcome.label}
            color="var(--{outcome.success ? 'success' : 'failure'})"
          />
        {/if}
      </span>
    {/each}
  </div>
  {#if check.note && check.note !== check.subject}
    <p class="quiet clip">“{check.note}”</p>
  {:else if !settled}
    <p class="quiet">Open it to set the terms.</p>
  {/if}
  {#each lines as line (line)}<p class="quiet words">{line}</p>{/each}
  {#if unrolled.length}<p class="quiet clip">Waiting for {listed(unrolled.map(({ name }) => name))}</p>{/if}
</div>

<style>
  .wrap {
    gap: 0 var(--s2);
  }
  .total {
    gap: var(--s1);
    max-width: 9rem;
    font-size: var(--small);
  }
  b {
    flex: none;
  }
  .words {
    color: var(--accent-ink);
    line-height: 1.25;
  }
</style>
