// For tests: one roll against a real rulebook.
import { aptitudeOf, type Circumstances } from '../../aptitude.ts';
import type { Fate } from '../../fate.ts';
import { resolve, type Challenge, type Resolution } from '../../resolve.ts';
import { findRule, findSkill, type Rulebook } from '../../rulebook.ts';
import type { Sheet } from '../../sheet.ts';
import { parseSituation, type Situation } from '../../situation.ts';

export interface Trial extends Circumstances, Omit<Challenge, 'rule' | 'situation'> {
  /** With none, the roller is trained, at +0, so the die is the total. */
  sheet?: Sheet;
  /** The faces of the follow-up dice, in order. */
  dice?: Fate;
}

export const trialsOf =
  (book: Rulebook) =>
  (ref: string, die: number, given: Situation = {}, trial: Trial = {}): Resolution => {
    const rule = findRule(book, ref);
    const keyed = rule && findSkill(book, rule.skillKey);
    if (!rule || !keyed) throw new Error(`There is no task ${ref}.`);
    const situation = parseSituation(rule, given);
    if (!situation.ok) throw new Error(situation.error);
    const { sheet = { skills: { [keyed.key]: { total: 0 } } }, dice = [] } = trial;
    return resolve(
      { ...trial, rule, situation: situation.value },
      { die, aptitude: aptitudeOf(book, sheet, keyed, trial), fate: [1, ...dice] },
    );
  };
