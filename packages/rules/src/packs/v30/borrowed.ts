// The skills that 3.0 shares with 3.5 but for their synergies, or whose 3.0 figures are not known.
import type { Skill } from '../../declaration.ts';
import { bluff } from '../v35/bluff.ts';
import { climb } from '../v35/climb.ts';
import { concentration } from '../v35/concentration.ts';
import { craft } from '../v35/craft.ts';
import { decipherScript } from '../v35/decipher-script.ts';
import { diplomacy } from '../v35/diplomacy.ts';
import { disableDevice } from '../v35/disable-device.ts';
import { escapeArtist } from '../v35/escape-artist.ts';
import { forgery } from '../v35/forgery.ts';
import { gatherInformation } from '../v35/gather-information.ts';
import { hide } from '../v35/hide.ts';
import { knowledge } from '../v35/knowledge.ts';
import { listen } from '../v35/listen.ts';
import { moveSilently } from '../v35/move-silently.ts';
import { openLock } from '../v35/open-lock.ts';
import { perform } from '../v35/perform.ts';
import { profession } from '../v35/profession.ts';
import { ride } from '../v35/ride.ts';
import { search } from '../v35/search.ts';
import { senseMotive } from '../v35/sense-motive.ts';
import { speakLanguage } from '../v35/speak-language.ts';
import { spellcraft } from '../v35/spellcraft.ts';
import { spot } from '../v35/spot.ts';
import { useMagicDevice } from '../v35/use-magic-device.ts';
import { useRope } from '../v35/use-rope.ts';
import { borrow } from './borrow.ts';

export const borrowed: Skill[] = [
  ...[
    bluff,
    climb,
    concentration,
    craft,
    decipherScript,
    disableDevice,
    escapeArtist,
    forgery,
    gatherInformation,
    hide,
    knowledge,
    listen,
    moveSilently,
    openLock,
    perform,
    profession,
    ride,
    search,
    senseMotive,
    speakLanguage,
    spellcraft,
    spot,
    useMagicDevice,
    useRope,
  ].map((skill) => borrow(skill)),
  borrow(diplomacy, { synergies: [{ from: 'bluff' }, { from: 'sense-motive' }] }),
];
