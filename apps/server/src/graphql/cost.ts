import { Kind, type DocumentNode, type SelectionSetNode } from 'graphql';
import { tooMuch, type Limits } from '../limits.ts';

/**
 * Refuses a document that asks for too much. It comes before validation, whose own cost it bounds, and stops
 * at the first limit passed, so that fragments which multiply or form a ring are never written out in full.
 */
export function checkCost({ definitions }: DocumentNode, limits: Limits): void {
  const fragments = new Map(
    definitions.flatMap((node) => (node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node]] : [])),
  );
  let [fields, roots] = [0, 0];
  /** By field, since renaming each one once costs nothing, and asking for one many times multiplies the answer. */
  const aliases = new Map<string, number>();

  function walk({ selections }: SelectionSetNode, path: string[], within: string[]): void {
    for (const node of selections) {
      if (++fields > limits.queryFields) tooMuch(limits.queryFields, 'fields in a query');
      if (node.kind === Kind.INLINE_FRAGMENT) walk(node.selectionSet, path, within);
      else if (node.kind === Kind.FRAGMENT_SPREAD) {
        const name = node.name.value;
        const fragment = within.includes(name) ? undefined : fragments.get(name);
        if (fragment) walk(fragment.selectionSet, path, [...within, name]);
      } else {
        const here = [...path, node.name.value];
        if (here.length > limits.queryDepth) tooMuch(limits.queryDepth, 'levels in a query');
        if (node.alias) {
          const count = (aliases.get(here.join()) ?? 0) + 1;
          if (count > limits.queryAliases) tooMuch(limits.queryAliases, 'aliases in a query');
          aliases.set(here.join(), count);
        }
        if (!path.length && ++roots > limits.rootFields)
          tooMuch(limits.rootFields, 'top-level fields in a query');
        if (node.selectionSet) walk(node.selectionSet, here, within);
      }
    }
  }

  for (const node of definitions) {
    roots = 0;
    if (node.kind === Kind.OPERATION_DEFINITION) walk(node.selectionSet, [], []);
  }
}
