import type { Skill } from '../../declaration.ts';

export const disableDevice: Skill = {
  id: 'disable-device',
  name: 'Disable Device',
  ability: 'int',
  untrained: false,
  visibility: 'SECRET',
};
