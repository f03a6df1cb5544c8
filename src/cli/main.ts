#!/usr/bin/env node
import { Command } from 'commander';

const program = new Command('attention-lab');

program.parseAsync().catch((error: Error) => {
  console.error(`attention-lab: ${error.message}`);
  process.exitCode = 1;
});
