import type { Skill } from '../../declaration.ts';

export const usePsionicDevice: Skill = {
  id: 'use-psionic-device',
  name: 'Use Psionic Device',
  ability: 'cha',
  untrained: false,
};
