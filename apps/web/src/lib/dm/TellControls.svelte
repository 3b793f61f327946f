<!-- What will be said, to whom, and the ways to say it. -->
<script lang="ts">
  import Send from '@lucide/svelte/icons/send';
  import type { DmEntry } from '@take-ten/table';
  import { PASSIVE_SKILLS } from '../rules/skill-order.ts';
  import type { Resolving } from './resolving.svelte.ts';

  /** `form` is the id of the terms' form, if it is shown: Enter there tells. */
  let { resolving, waiting, form }: { resolving: Resolving; waiting: DmEntry[]; form: string } = $props();
  let toTable = $state(false);
  const single = $derived(resolving.check.entries.length === 1 ? waiting[0] : undefined);
  const judged = $derived(waiting.filter(({ outcome }) => outcome));
  const passed = $derived(judged.filter(({ outcome }) => outcome?.success));
  const words = $derived(resolving.edited?.trim() || undefined);
  const audience = $derived(toTable ? 'TABLE' : 'ROLLER');
  const wanted = $derived(waiting[0]?.roll?.missing[0]?.toLowerCase() ?? 'DC');
  const seeking = $derived(PASSIVE_SKILLS.includes(resolving.check.skill));
  const terms = () => document.forms.namedItem(form);

  function tell(entries: DmEntry[], how: Parameters<Resolving['tell']>[1] = {}) {
    if (entries.length && terms()?.reportValidity() !== false) resolving.tell(entries, { audience, ...how });
  }
  const tellAll = () => tell(words ? waiting : judged, { words });

  function enterTells() {
    const stop = new AbortController();
    const onKey = ({ key, target }: KeyboardEvent) =>
      key === 'Enter' &&
      single &&
      target instanceof HTMLInputElement &&
      target.form === terms() &&
      setTimeout(tellAll);
    addEventListener('keydown', onKey, { signal: stop.signal });
    return () => stop.abort();
  }
</script>

<div class="stack tight" {@attach enterTells}>
  {#if single}
    <textarea
      class="spoken"
      rows="2"
      maxlength="2000"
      aria-label="Words for {single.name}"
      placeholder="Give the {wanted}, or write your own words"
      value={resolving.edited ?? single.outcome?.words ?? ''}
      oninput={({ currentTarget }) => (resolving.edited = currentTarget.value)}></textarea>
    <button
      class="button primary"
      aria-keyshortcuts="t"
      disabled={!words && !judged.length}
      onclick={tellAll}
    >
      <Send /><span>Tell {toTable ? 'the table' : single.name}</span>
    </button>
  {:else if judged.length}
    <div class="row wrap">
      {#if passed.length}
        <button class="button primary grow" aria-keyshortcuts="t" onclick={() => tell(passed)}>
          <Send /> Tell those who passed
        </button>
      {/if}
      {#if passed.length < judged.length}
        <button class={['button grow', { primary: !passed.length }]} onclick={tellAll}>
          Tell each of them
        </button>
      {/if}
    </div>
  {/if}
  <div class="row wrap others">
    <button class="button grow" aria-keyshortcuts="n" onclick={() => tell(waiting, { nothing: true })}>
      {seeking ? 'Nothing there' : 'It fails'}
    </button>
    <button class="button grow" onclick={() => tell(waiting, { aloud: true })}>Said aloud</button>
    <label class="chip"><input type="checkbox" bind:checked={toTable} />For all to see</label>
  </div>
</div>

<style>
  textarea.spoken {
    field-sizing: content;
    color: var(--accent-ink);
    font-size: 1.1rem;
    resize: none;
  }
  .stack,
  .others {
    gap: var(--s2);
  }
  .grow {
    flex-basis: auto;
  }
  .others .button {
    padding-inline: var(--s2);
    font-size: var(--small);
  }
</style>
