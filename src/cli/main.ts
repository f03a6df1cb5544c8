#!/usr/bin/env node
import { Command } from 'commander';
import { cli } from '../messages/en/cli';
import { alignCommand } from './align';
import { bleuCommand } from './bleu';
import { convertCommand } from './convert';
import { corpusCommand } from './corpus';
import { serveCommand } from './serve';
import { trainCommand } from './train';
import { translateCommand } from './translate';

function fail(message: string): never {
  console.error(
    `attention-lab: ${message
      .replace(/^error: /, '')
      .trim()
      .replaceAll('\n', ' ')}`,
  );
  process.exit(1);
}

const program = new Command('attention-lab').description(cli.description);
const serve = serveCommand();
for (const command of [
  serve,
  trainCommand(),
  translateCommand(),
  convertCommand(),
  bleuCommand(),
  alignCommand(),
  corpusCommand(),
]) {
  program.addCommand(command.configureOutput({ outputError: fail }), { isDefault: command === serve });
}
// Serving is the default, so a mistyped command arrives as its argument.
serve.allowExcessArguments().hook('preAction', ({ args }) => {
  if (args.length) fail(cli.unknownCommand(args[0]));
});

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit(0) : fail(error.message),
);
program.parseAsync().catch((error: Error) => fail(error.message));
