/** Installs Chromium, Firefox and Chinese fonts for the browser tests, where they are missing. */
import { execSync, spawnSync } from 'node:child_process';
import { findChromium } from './chromium';
import { findFirefox } from './firefox';

if (!findChromium())
  spawnSync('npx playwright install --no-shell chromium', {
    stdio: 'inherit',
    shell: true,
    timeout: 180_000,
  });

const missing = [
  ...(findChromium() ? [] : ['chromium']),
  ...(findFirefox() ? [] : ['firefox-esr']),
  // Windows and macOS come with Chinese fonts.
  ...(process.platform !== 'linux' || spawnSync('fc-list', [':lang=zh']).stdout?.length
    ? []
    : ['fontconfig', 'fonts-noto-cjk']),
].join(' ');

if (missing) {
  console.log(`The browser tests need ${missing}. Without apt-get, install by hand and run this again.`);
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  execSync(`${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends ${missing}`, {
    stdio: 'inherit',
  });
}
