import { slug } from '@take-ten/rules';

interface Played {
  id: string;
  name: string;
  seatId: string | null;
}

const wordsOf = ({ name }: Played) => slug(name).split('-').filter(Boolean);
const within = (some: string[], all: string[]) => some.length > 0 && some.every((word) => all.includes(word));

/** Each character on a phone who may be the same person as one with none: “Thor” and “Thor Khazad”. */
export function doublesIn<T extends Played>(characters: T[]): { joined: T; seatId: string; listed: T }[] {
  const phoneless = characters.filter(({ seatId }) => !seatId);
  return characters.flatMap((joined) => {
    const { seatId } = joined;
    if (!seatId) return [];
    const typed = wordsOf(joined);
    return phoneless
      .filter((listed) => within(typed, wordsOf(listed)) || within(wordsOf(listed), typed))
      .map((listed) => ({ joined, seatId, listed }));
  });
}
