import { complexCheckOdds, type ComplexOdds, type Prospect, type Track } from '@take-ten/rules';
import { approachOf, helpersOf, queueOf, type Member, type Participant, type Session } from './session.ts';

/** What is known of someone's modifier, if anything. */
export type Reckoning = (
  who: Participant,
) => { modifier: number; asHelper: number; cap: number | null } | undefined;

export function prospectOf(session: Session, member: Member, reckon: Reckoning): Prospect | undefined {
  const own = reckon(member);
  const helping = helpersOf(session, member.characterId, member.habit.skill);
  const helpers = helping.flatMap((helper) => reckon(helper)?.asHelper ?? []);
  if (!own || helpers.length < helping.length) return undefined;
  const { dc } = approachOf(session, member.habit.skill);
  const take10 = member.habit.take10 && 'when-enough';
  return { modifier: own.modifier, cap: own.cap ?? undefined, dc, helpers, take10 };
}

/** Where they roll as they like, those whom want of ranks bars leave it to the rest, if there are any. */
export function willing<T>(
  { order }: Session,
  rollers: T[],
  capOf: (roller: T) => number | null | undefined,
): T[] {
  const able = rollers.filter((roller) => (capOf(roller) ?? 0) >= 0);
  return order === 'ANY' && able.length ? able : rollers;
}

/** The odds from here, if the rollers take turns and each goes on as they last did. */
export function oddsOf(session: Session, track: Track, reckon: Reckoning): ComplexOdds | null {
  const queue = willing(session, queueOf(session), (member) => reckon(member)?.cap);
  const rollers = queue.flatMap((member) => prospectOf(session, member, reckon) ?? []);
  if (session.status !== 'OPEN' || track.status !== 'open' || rollers.length < queue.length) return null;
  return complexCheckOdds({ ...session.plan, dc: session.approaches[0].dc, rollers, from: track });
}
