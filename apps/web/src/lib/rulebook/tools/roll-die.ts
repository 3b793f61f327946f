import { rollerFrom } from '@take-ten/rules';

export const rollDie = rollerFrom((pool) => crypto.getRandomValues(pool));
