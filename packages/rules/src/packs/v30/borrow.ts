import type { Skill } from '../../declaration.ts';

export const BORROWED = 'These figures are borrowed from 3.5. The 3.0 text was not checked, and may differ.';

/** A 3.5 skill for a 3.0 table. It loses its synergies and its other names, which are 3.5's own. */
export function borrow(
  { synergies, aliases, counterparts, ...skill }: Skill,
  changes?: Partial<Skill>,
): Skill {
  return { ...skill, caveat: BORROWED, ...changes };
}
