import type { Pack } from '../../declaration.ts';
import { otherChecks } from '../core/checks.ts';
import { appraise } from '../shared/appraise.ts';

export const srd35: Pack = {
  format: 1,
  id: 'srd-3.5',
  name: '3.5 SRD',
  edition: 'V3_5',
  ties: 'modifier',
  skills: [...otherChecks, appraise('V3_5')],
};
