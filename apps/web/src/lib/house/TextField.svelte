<!-- Text in a declaration. An optional field that is emptied is left out of it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    value: string | undefined;
    most: number;
    required?: boolean;
    /** For sentences: it grows with its text. */
    long?: boolean;
    /** Keeps the label for screen readers alone. */
    bare?: boolean;
    placeholder?: string;
    hint?: string;
    /** Stops its form from being sent. */
    fault?: string;
    mark?: Snippet;
  }
  let {
    label,
    value = $bindable(),
    most,
    required,
    long,
    bare,
    placeholder,
    hint,
    fault = '',
    mark,
  }: Props = $props();
  const id = $props.id();
  const shared = $derived({
    id,
    required,
    placeholder,
    maxlength: most,
    autocomplete: 'off' as const,
    'aria-describedby': `${id}-note`,
  });
  const get = () => value ?? '';
  const set = (text: string) => (value = text || (required ? '' : undefined));
  const validate = (field: HTMLInputElement | HTMLTextAreaElement) =>
    field.setCustomValidity(fault || (required && value && !value.trim() ? 'This cannot be blank.' : ''));
</script>

<div class="field">
  <label for={id} class={bare ? 'unseen' : 'label'}>{label} {@render mark?.()}</label>
  {#if long}
    <textarea {...shared} rows={required && most < 200 ? 1 : 2} bind:value={get, set} {@attach validate}
    ></textarea>
  {:else}
    <input {...shared} bind:value={get, set} {@attach validate} />
  {/if}
  <small id="{id}-note" class={fault ? 'fault' : 'quiet'} hidden={!fault && !hint}>{fault || hint}</small>
</div>

<style>
  textarea {
    field-sizing: content;
    resize: vertical;
  }
</style>
