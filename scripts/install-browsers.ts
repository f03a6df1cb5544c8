/** Installs Chromium and Chinese fonts where they are missing, and with `--all` Firefox and WebKit too. */
import { execSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { findChromium, HEADLESS_SHELL } from './chromium';
import { findFirefox } from './firefox';
import { findWebKit, WEBKIT_PACKAGES } from './webkit';

const isLinux = process.platform === 'linux';
const all = process.argv.includes('--all');
/** The full tier uses apt-get anyway, and Debian's headless shell is quicker than a whole browser. */
const wantsShell =
  all &&
  isLinux &&
  !process.env.ATTENTION_LAB_CHROMIUM &&
  /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (!findChromium() && !wantsShell)
  spawnSync('npx playwright install --no-shell chromium', {
    stdio: 'inherit',
    shell: true,
    timeout: 180_000,
  });

const isMissing = {
  [HEADLESS_SHELL]: wantsShell ? !findChromium()?.endsWith(HEADLESS_SHELL) : !findChromium(),
  // Windows and macOS come with Chinese fonts.
  'fontconfig fonts-noto-cjk': isLinux && !spawnSync('fc-list', [':lang=zh']).stdout?.length,
  'firefox-esr': all && !findFirefox(),
  [WEBKIT_PACKAGES.join(' ')]: all && isLinux && !findWebKit(),
};
const missing = Object.entries(isMissing)
  .flatMap(([packages, isNeeded]) => (isNeeded ? [packages] : []))
  .join(' ');

if (missing) {
  console.log(`The browser tests need ${missing}. Without apt-get, install by hand and run this again.`);
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  execSync(`${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends ${missing}`, {
    stdio: 'inherit',
  });
}
