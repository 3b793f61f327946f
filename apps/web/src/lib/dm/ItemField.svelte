<!-- An item and its worth in one line: "ruby 500". A prepared item needs only its name. -->
<script lang="ts">
  import { folded, makePrice, parsePricedItem, type Parsed } from '@take-ten/rules';
  import { dmTable } from '../seat/table.svelte.ts';
  import Field from '../ui/Field.svelte';
  import Secret from '../ui/Secret.svelte';

  export interface Valuable {
    name: string;
    copper: number | null;
    /** Known only of a prepared item. */
    rare?: boolean;
  }
  let { value = $bindable() }: { value: Valuable } = $props();
  const table = dmTable();
  const list = $props.id();

  function parse(text: string): Parsed<Valuable> {
    const item = table.view.items.find(({ name }) => folded(name) === folded(text));
    if (item) return { ok: true, value: item };
    return /\d/.test(text) ? parsePricedItem(text) : { ok: true, value: { name: text.trim(), copper: null } };
  }
</script>

<Field
  label="Item and true value"
  placeholder="ruby 500"
  maxlength={120}
  {list}
  {parse}
  show={({ name, copper }) => `${name} ${copper === null ? '' : makePrice(copper)}`.trim()}
  bind:value
>
  {#snippet mark()}<Secret />{/snippet}
</Field>
<datalist id={list}>
  {#each table.view.items as { id, name } (id)}<option value={name}></option>{/each}
</datalist>
