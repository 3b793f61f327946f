import type { Pack } from '../../declaration.ts';
import { otherChecks } from '../core/checks.ts';
import { appraise } from '../shared/appraise.ts';
import { disguise } from '../shared/disguise.ts';
import { balance } from './balance.ts';
import { heal } from './heal.ts';
import { jump } from './jump.ts';

export const srd30: Pack = {
  format: 1,
  id: 'srd-3.0',
  name: '3.0 SRD',
  edition: 'V3_0',
  ties: 'ability',
  skills: [...otherChecks, appraise('V3_0'), disguise('V3_0'), balance, heal, jump],
};
