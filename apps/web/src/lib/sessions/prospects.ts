import { aptitudeOf, breakdownOf, findRule, findSkill, type Prospect, type Rulebook } from '@take-ten/rules';
import { sheetForDm, type DmTable } from '@take-ten/table';

export interface Hopeful extends Pick<Prospect, 'modifier' | 'cap'> {
  id: string;
  name: string;
  /** False where the sheet is silent, and the modifier counts as 0. */
  known: boolean;
}

/** What each chosen character would bring to a skill, as things stand. With no ids: everyone who is not away. */
export function hopefulsFor(
  book: Rulebook,
  { characters, effects }: Pick<DmTable, 'characters' | 'effects'>,
  skill: string,
  ids?: string[] | null,
): Hopeful[] {
  const keyed = findSkill(book, skill);
  if (!keyed) return [];
  const untrained = findRule(book, skill)?.untrained ?? true;
  const limit = untrained === true ? undefined : untrained === false ? -Infinity : untrained;
  return characters
    .filter(({ id, away }) => ids?.includes(id) ?? !away)
    .map((character) => {
      const { id, name } = character;
      const influences = effects.filter(({ characterId }) => characterId === id);
      const aptitude = aptitudeOf(book, sheetForDm(character), keyed, { influences });
      const { known, facts } = aptitude;
      return {
        id,
        name,
        known,
        modifier: breakdownOf(aptitude).total,
        cap: known && !facts.trained ? limit : undefined,
      };
    });
}
