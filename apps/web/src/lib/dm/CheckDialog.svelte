<!-- Changes to a whole check, at any time after it was made. -->
<script lang="ts">
  import { findRule } from '@take-ten/rules';
  import type { DmCheck, Reveal } from '@take-ten/table';
  import { VISIBILITY_WORDS } from '../checks/words.ts';
  import { dmTable } from '../seat/table.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { Opponents } from './opponents.ts';
  import OpponentsField from './OpponentsField.svelte';
  import { REVEAL_OPTIONS, termsOf } from './terms.ts';
  import TermsFields from './TermsFields.svelte';

  let { check, onclose }: { check: DmCheck; onclose: () => void } = $props();
  const table = dmTable();
  // svelte-ignore state_referenced_locally
  let terms = $state(termsOf(table.book, check));
  let opponents = $state<Opponents>([]);
  // svelte-ignore state_referenced_locally
  let what = $state<Reveal>(check.revealed);
  const rule = $derived(findRule(table.book, terms.task));
  const checkId = $derived(check.id);

  function save(event: SubmitEvent) {
    event.preventDefault();
    void table.send(
      'amendCheck',
      { ...terms, checkId, opponents: opponents.length ? opponents : null },
      `Changing ${check.title}`,
    );
    onclose();
  }
  function act(name: 'cancelCheck' | 'reopenCheck', label: string) {
    void table.send(name, { checkId }, `${label} ${check.title}`);
    onclose();
  }
  function reveal() {
    void table.send('reveal', { checkIds: [checkId], what }, `Revealing ${check.title}`);
    onclose();
  }
</script>

<Dialog title={check.title} {onclose}>
  <p class="quiet">{VISIBILITY_WORDS[check.visibility].players}</p>
  <form class="stack" onsubmit={save}>
    <TermsFields
      bind:terms
      open={check.visibility === 'OPEN'}
      opposed={opponents.length > 0 || check.entries.some(({ roll }) => roll?.contests.length)}
    >
      {#snippet more()}{#if rule}<OpponentsField {rule} bind:opponents />{/if}{/snippet}
    </TermsFields>
    <button class="button">Judge it by these terms</button>
  </form>
  <Choice
    label={check.private ? 'Reveal to each roller' : 'Reveal to the table'}
    options={REVEAL_OPTIONS}
    bind:value={what}
  />
  <div class="row wrap">
    <button class="button grow" disabled={what === check.revealed} onclick={reveal}>
      {what === 'NOTHING' && what !== check.revealed ? 'Hide again' : 'Reveal'}
    </button>
    {#if check.status === 'CLOSED' && check.entries.some(({ roll }) => !roll)}
      <button class="button" onclick={() => act('reopenCheck', 'Reopening')}>Reopen</button>
    {/if}
    {#if check.status !== 'CANCELLED'}
      <button class="button danger" onclick={() => act('cancelCheck', 'Cancelling')}>Cancel the check</button>
    {/if}
  </div>
</Dialog>
