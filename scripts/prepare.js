// npm runs this to pack a checkout or to install one from a git URL, and then the app must be built. It also
// runs it after every install in a checkout, which needs nothing.
import { realpathSync } from 'node:fs';
import { build, fail, install, ROOT } from './checkout.js';

const { npm_command, npm_config_global, npm_config_local_prefix = ROOT } = process.env;
const here = realpathSync(npm_config_local_prefix) === realpathSync(ROOT);
const installsCheckout =
  here && npm_config_global !== 'true' && !['pack', 'publish', 'link'].includes(npm_command);

// While it prepares a git URL, npm links the command to a clone that it then deletes, and reports success.
if (
  process.env._PACOTE_NO_PREPARE_ &&
  npm_config_global === 'true' &&
  process.env.npm_config_install_links !== 'true'
)
  fail('To install Take Ten globally from git, add a flag: npm install --global --install-links <git URL>');

if (!installsCheckout) {
  install();
  build();
}
