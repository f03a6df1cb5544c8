/** Installs a Chromium and Chinese fonts for the browser tests, where they are missing. */
import { execSync, spawnSync } from 'node:child_process';
import { findChromium } from './chromium';

function installDebianPackages(names: string): void {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  execSync(`${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends ${names}`, {
    stdio: 'inherit',
  });
}

if (!findChromium())
  spawnSync('npx playwright install --no-shell chromium', {
    stdio: 'inherit',
    shell: true,
    timeout: 180_000,
  });
if (!findChromium()) installDebianPackages('chromium');
// Windows and macOS come with Chinese fonts.
if (process.platform === 'linux' && !spawnSync('fc-list', [':lang=zh']).stdout?.length) {
  installDebianPackages('fontconfig fonts-noto-cjk');
}
