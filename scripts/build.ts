/** Builds the site and the command line. The configs import our sources, which tsx loads with no bundling. */
import { build } from 'vite';
import commandLine from '../vite.cli.config';
import site from '../vite.config';

for (const config of [site, commandLine]) await build({ ...config, configFile: false, logLevel: 'warn' });
