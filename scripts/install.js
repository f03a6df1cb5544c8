// Installs the packages if they are missing or older than the lock file. Uses nothing but Node.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  // Under `npm install --global` or `npm pack --dry-run`, those flags are in the environment.
  execSync('npm ci --include=dev --global=false --dry-run=false --prefix=. --no-audit --no-fund', {
    stdio: 'inherit',
  });
}
