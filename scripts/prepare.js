// npm's `prepare` step, which builds for `npm pack`, `npm link` and an install from git. Uses nothing but Node.
// package.json bundles jieba-wasm, which npm would leave out of a global install from git.
import { execSync } from 'node:child_process';
import { mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const {
  npm_command,
  npm_config_global,
  npm_config_ignore_scripts,
  npm_package_name,
  INIT_CWD,
  _PACOTE_NO_PREPARE_,
} = process.env;
const isGlobal = npm_config_global === 'true';
// For an install from git, npm runs this twice in a temporary clone: after installing its packages, and to pack it.
const isClonesInstall = Boolean(_PACOTE_NO_PREPARE_);
const isOwnInstall =
  ['install', 'ci'].includes(npm_command) && !isGlobal && realpathSync(INIT_CWD) === realpathSync('.');
// npm 10 packs with this script even under `--ignore-scripts`.
const isDeclined = npm_config_ignore_scripts === 'true';

/** npm passes `--global` on to the clone's install, which links the clone where the package is about to be unpacked. */
function undoGlobalLink() {
  const folder = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), npm_package_name);
  if (realpathSync(folder) !== realpathSync('.')) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

if (isClonesInstall && isGlobal) undoGlobalLink();
// Standard output is left to npm, as scripts read the tarball's name from it.
if (!isClonesInstall && !isOwnInstall && !isDeclined)
  execSync('npm run build', { stdio: ['ignore', process.stderr, 'inherit'] });
