import { signed, type Modifier, type Rulebook, type Sheet, type Trait } from '@take-ten/rules';
import { targetName } from './editing.ts';

/** "+2 Listen, Spot". */
export function describeBonus(book: Rulebook, { to, value, type }: Modifier, sheet: Sheet = {}): string {
  const amount = typeof value === 'number' ? signed(value) : 'Varies:';
  const targets = to.map((target) => targetName(book, sheet, target)).join(', ');
  return `${amount} ${targets}${type && type !== 'untyped' ? ` (${type})` : ''}`;
}

/** Built from its figures where it has no summary, as on a player's device. */
export function describeTrait(book: Rulebook, trait: Trait): string {
  const { summary, modifiers = [], armorPenalty, dmOnly } = trait;
  const figures = modifiers.map(
    (each) => describeBonus(book, each) + (each.tick || each.when ? ', at times' : ''),
  );
  if (armorPenalty) figures.push(`Armor check penalty ${signed(armorPenalty)}`);
  return `${dmOnly ? 'Only the DM gives this. ' : ''}${summary ?? figures.join('; ')}`;
}
