<!-- A check as the DM sees it, in the inbox or the log. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { findRule, isSealed, settingOf } from '@take-ten/rules';
  import type { DmCheck } from '@take-ten/table';
  import { byTotal, timeOfDay, VISIBILITY_WORDS } from '../checks/words.ts';
  import RuleLink from '../rules/RuleLink.svelte';
  import { dmTable } from '../seat/table.svelte.ts';
  import Secret from '../ui/Secret.svelte';
  import CheckDialog from './CheckDialog.svelte';
  import EntryRow from './EntryRow.svelte';
  import { Resolving, untold } from './resolving.svelte.ts';
  import TellControls from './TellControls.svelte';
  import TermsFields from './TermsFields.svelte';

  let { check: saved }: { check: DmCheck } = $props();
  const table = dmTable();
  const resolving = new Resolving(table, () => saved);
  const check = $derived(resolving.check);
  const sealed = $derived(isSealed(check.visibility));
  const waiting = $derived(untold(table, check));
  const unrolled = $derived(check.open ? check.entries.filter(({ roll, told }) => !roll && !told) : []);
  const dc = $derived.by(() => {
    const rolled = check.entries.find(({ roll }) => roll)?.roll;
    if (rolled) return rolled.dc;
    const setting = settingOf(findRule(table.book, check.task) ?? {}, check.situation);
    return check.dc ?? (setting.missing.length ? null : (setting.dc ?? null));
  });
  const particulars = $derived([
    dc !== null && `DC ${dc}`,
    check.subject,
    check.private && 'private',
    check.revealed !== 'NOTHING' && 'revealed',
    timeOfDay(check.at),
  ]);
  const needsTerms = $derived(saved.pending || untold(table, saved).some(({ outcome }) => !outcome));
  // Once shown, the fields stay for as long as there is something to tell.
  let asked = $state(false);
  $effect(() => void (asked ||= needsTerms && sealed));
  let correcting = $state(false);
  const form = $props.id();
</script>

<article id={check.id} class={['card stack', { veiled: sealed }]} aria-label={check.title}>
  <div class="row head">
    <div class="grow">
      <h3>{check.title}</h3>
      <p class="quiet">
        {#if sealed}<Secret>{VISIBILITY_WORDS[check.visibility].label}</Secret>{:else}{VISIBILITY_WORDS[
            check.visibility
          ].label}{/if}
        · {particulars.filter(Boolean).join(' · ')}
      </p>
    </div>
    <RuleLink task={check.task} name={check.title} />
    <button class="button icon" aria-label="Change {check.title}" onclick={() => (correcting = true)}>
      <Ellipsis />
    </button>
  </div>
  {#if check.note}<p>“{check.note}”</p>{/if}

  {#if check.status === 'CANCELLED'}
    <div class="row">
      <p class="quiet grow">Cancelled: {check.entries.map(({ name }) => name).join(', ')}</p>
      <button
        class="button"
        onclick={() => table.send('reopenCheck', { checkId: check.id }, `Restoring ${check.title}`)}
      >
        Undo
      </button>
    </div>
  {:else}
    {#each byTotal(check.entries, ({ roll }) => roll?.total, !unrolled.length) as entry (entry.characterId)}
      <EntryRow
        {check}
        {entry}
        ontell={check.entries.length > 1 && waiting.includes(entry)
          ? () => resolving.tell([entry])
          : undefined}
      />
    {/each}
    {#if waiting.length && (asked || needsTerms)}
      <form id={form} class="stack" onsubmit={(event) => event.preventDefault()}>
        <TermsFields
          bind:terms={resolving.terms}
          opposed={check.entries.some(({ roll }) => roll?.contests.length)}
        />
      </form>
    {/if}
    {#if waiting.length}<TellControls {resolving} {waiting} {form} />{/if}
    {#if check.open && (waiting.length || unrolled.length)}
      <div class="row wrap foot">
        {#if unrolled.length && check.entries.length > 1}
          <button
            class="button grow"
            onclick={() => table.send('rollForRest', { checkId: check.id }, `Rolling ${check.title}`)}
          >
            Roll for the rest
          </button>
        {/if}
        {#if unrolled.length === check.entries.length}
          <button
            class="button plain"
            onclick={() => table.send('cancelCheck', { checkId: check.id }, `Cancelling ${check.title}`)}
          >
            Cancel
          </button>
        {:else}
          <button
            class="button plain"
            onclick={() => {
              resolving.save();
              void table.send('clearChecks', { checkIds: [check.id] }, `Clearing ${check.title}`);
            }}
          >
            {waiting.length ? 'Clear, telling nothing' : 'Stop waiting'}
          </button>
        {/if}
      </div>
    {/if}
  {/if}
</article>
{#if correcting}<CheckDialog check={saved} onclose={() => (correcting = false)} />{/if}

<style>
  .head {
    align-items: start;
    gap: 0;
    margin-right: calc(-1 * var(--s2));
  }
  .head .grow {
    padding-top: var(--s1);
  }
  form > :global(details:last-child) {
    margin-block: calc(-1 * var(--s3));
  }
  form > :global(details[open]:last-child) {
    margin-bottom: 0;
  }
  .foot {
    justify-content: end;
    margin-block: calc(-1 * var(--s1));
  }
</style>
