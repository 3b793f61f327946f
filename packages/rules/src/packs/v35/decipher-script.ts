import type { Skill } from '../../declaration.ts';

export const decipherScript: Skill = {
  id: 'decipher-script',
  name: 'Decipher Script',
  ability: 'int',
  untrained: false,
  visibility: 'SECRET',
};
