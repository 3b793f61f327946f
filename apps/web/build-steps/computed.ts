import { outlinePack } from '@take-ten/rules';
import { BUILT_IN_PACKS } from '@take-ten/rules/packs';
import { SEAT_KINDS, selectionFor } from '@take-ten/table';
import { LIMITS } from '../../server/src/limits.ts';

export const computed: Record<string, unknown> = Object.fromEntries([
  ...SEAT_KINDS.map((kind) => [`selection/${kind}`, selectionFor(kind)]),
  ...Object.entries(LIMITS).map(([name, limit]) => [`limit/${name}`, limit]),
  ...BUILT_IN_PACKS.map((pack) => [`outline/${pack.id}`, outlinePack(pack)]),
]);
