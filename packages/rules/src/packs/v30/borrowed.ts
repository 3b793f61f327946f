// The skills that differ from 3.5's only in their synergies, or by a task or a name.
import type { Skill, Task } from '../../declaration.ts';
import { climb } from '../v35/climb.ts';
import { decipherScript } from '../v35/decipher-script.ts';
import { diplomacy } from '../v35/diplomacy.ts';
import { disableDevice } from '../v35/disable-device.ts';
import { escapeArtist } from '../v35/escape-artist.ts';
import { forgery } from '../v35/forgery.ts';
import { gatherInformation } from '../v35/gather-information.ts';
import { hide } from '../v35/hide.ts';
import { moveSilently } from '../v35/move-silently.ts';
import { openLock } from '../v35/open-lock.ts';
import { profession } from '../v35/profession.ts';
import { search } from '../v35/search.ts';
import { senseMotive } from '../v35/sense-motive.ts';
import { speakLanguage } from '../v35/speak-language.ts';
import { spellcraft } from '../v35/spellcraft.ts';
import { spot } from '../v35/spot.ts';
import { useRope } from '../v35/use-rope.ts';
import { borrow, revised, share, unchecked, without } from './borrow.ts';

const againstPickPocket = (task: Task): Task => ({ ...task, opposed: { by: 'pick-pocket' } });

export const borrowed: Skill[] = [
  ...[disableDevice, forgery, gatherInformation, hide, openLock, profession, speakLanguage].map((skill) =>
    borrow(skill),
  ),
  ...[escapeArtist, useRope].map(unchecked),
  borrow(decipherScript, {
    notes: [{ title: 'Exclusive', text: 'Only bards and rogues can take ranks in it.' }],
  }),
  borrow(diplomacy, { synergies: [{ from: 'bluff' }, { from: 'sense-motive' }] }),
  borrow(moveSilently, { tasks: revised(moveSilently, { sneak: without('distracted') }) }),
  borrow(senseMotive, { tasks: revised(senseMotive, { intercept: null }) }),
  borrow(spot, { tasks: revised(spot, { 'read-lips': null, theft: againstPickPocket }) }),
  { ...climb, tasks: revised(climb, { 'catch-another': unchecked }) },
  share(search, { tasks: revised(search, { frisk: null, footprints: unchecked }) }),
  share(spellcraft, {
    synergies: [{ from: 'use-magic-device', when: { task: 'decipher' } }],
    tasks: revised(spellcraft, { potion: null, 'after-save': null }),
  }),
];
