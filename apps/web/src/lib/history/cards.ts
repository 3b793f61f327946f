import {
  oldestFirst,
  type DmCheck,
  type DmSession,
  type MessageCard,
  type PlayerCheck,
  type PlayerSession,
  type TableView,
} from '@take-ten/table';

export type DmCard = DmCheck | DmSession;
export type PlayerCard = PlayerCheck | PlayerSession | MessageCard;
/** One entry of a log or a journal. */
export type LogCard = DmCard | PlayerCard;
export type CardOf<View extends TableView> = View['role'] extends 'DM' ? DmCard : PlayerCard;

export const newestFirst = (a: LogCard, b: LogCard): number => oldestFirst(b, a);

export const cardsIn = <View extends TableView>(view: View): CardOf<View>[] =>
  [...view.checks, ...view.sessions, ...(view.role === 'DM' ? [] : view.messages)] as CardOf<View>[];
