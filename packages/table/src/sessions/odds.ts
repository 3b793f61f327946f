import { complexCheckOdds, type ComplexOdds, type Prospect, type Track } from '@take-ten/rules';
import {
  approachOf,
  helpersOf,
  queueOf,
  type Member,
  type Participant,
  type Session,
  type Strength,
} from './session.ts';

/** What is known of someone's modifier, if anything. */
export type Reckoning = (who: Participant) => Strength | undefined;

export function prospectOf(session: Session, member: Member, reckon: Reckoning): Prospect | undefined {
  const own = reckon(member);
  const helping = helpersOf(session, member.characterId, member.habit.skill);
  const reckoned = helping.flatMap((helper) => reckon(helper) ?? []);
  if (!own || reckoned.length < helping.length) return undefined;
  const helpers = reckoned.flatMap(({ asHelper, aidFailsFor }) => (aidFailsFor ? [] : asHelper));
  const { dc } = approachOf(session, member.habit.skill);
  const take10 = member.habit.take10 && 'when-enough';
  const cap = own.failsFor ? -Infinity : (own.cap ?? undefined);
  return { modifier: own.modifier, cap, dc, helpers, take10 };
}

/** Where they roll as they like, those whom want of ranks bars leave it to the rest, if there are any. */
export function willing<T>(
  { order }: { order?: Session['order'] | null },
  rollers: T[],
  capOf: (roller: T) => number | null | undefined,
): T[] {
  const able = rollers.filter((roller) => (capOf(roller) ?? 0) >= 0);
  return order !== 'IN_TURN' && able.length ? able : rollers;
}

/** The odds from here, if the rollers take turns and each goes on as they last did. */
export function oddsOf(session: Session, track: Track, reckon: Reckoning): ComplexOdds | null {
  const queue = willing(session, queueOf(session), (member) => reckon(member)?.cap);
  const rollers = queue.flatMap((member) => prospectOf(session, member, reckon) ?? []);
  if (session.status !== 'OPEN' || track.status !== 'open' || rollers.length < queue.length) return null;
  return complexCheckOdds({ ...session.plan, dc: session.approaches[0].dc, rollers, from: track });
}
