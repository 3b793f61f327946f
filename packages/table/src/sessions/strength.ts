import {
  causeOfFailure,
  isSealed,
  resolve,
  untrainedCap,
  type Aptitude,
  type Resolution,
  type Term,
} from '@take-ten/rules';
import type { Character } from '../characters/character.ts';
import { aptitudeFor, type Occasion } from '../checks/cast.ts';
import type { Turn } from '../turn.ts';
import { approachOf, type Approach, type Habit, type Participant, type Session } from './session.ts';

export const occasionIn = ({ visibility }: Session, { rule, take10 }: Approach): Occasion => ({
  skillKey: rule.skillKey,
  skillName: rule.skillName,
  sealed: isSealed(visibility),
  take10,
  take20: false,
});

/** One roll against an approach's DC. It is judged as a taken one is, since no natural roll is special here. */
export const weigh = (
  { rule, dc }: Approach,
  aptitude: Aptitude,
  die: number,
  extras: Term[] = [],
): Resolution =>
  resolve({ rule, dc, situation: {}, open: true }, { die, taken: true, aptitude, extras, fate: [] });

/** What a character brings to each roll, in truth and as they know it. */
export function measure(
  turn: Turn,
  session: Session,
  character: Character,
  habit: Habit,
): Pick<Participant, 'strength' | 'seen'> {
  const approach = approachOf(session, habit.skill);
  const occasion = occasionIn(session, approach);
  const aptitude = aptitudeFor(turn, character, occasion, habit);
  const { total, seen } = weigh(approach, aptitude, 0);
  const { known } = aptitude;
  const cap = untrainedCap(approach.rule, aptitude) ?? null;
  const failsFor = causeOfFailure(approach.rule, aptitude);
  const openly =
    failsFor && causeOfFailure(approach.rule, aptitudeFor(turn, character, occasion, habit, false));
  const [asHelper, aidFailsFor] = occasion.sealed ? [total, failsFor] : [seen.total, openly];
  return {
    strength: { modifier: total, asHelper, known, cap, failsFor, aidFailsFor },
    seen: { modifier: known ? seen.total : null, cap, failsFor: openly, byAll: false },
  };
}

export function participant(
  turn: Turn,
  session: Session,
  character: Character,
  way?: Partial<Habit>,
): Participant {
  const habit = {
    skill: session.approaches[0].rule.skillKey,
    modifier: null,
    ticks: [],
    take10: false,
    ...way,
  };
  const { id: characterId, name } = character;
  return { characterId, name, gone: false, habit, ...measure(turn, session, character, habit) };
}
