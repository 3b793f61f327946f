import type { Skill } from '../../declaration.ts';

export const useMagicDevice: Skill = {
  id: 'use-magic-device',
  name: 'Use Magic Device',
  ability: 'cha',
  untrained: false,
};
