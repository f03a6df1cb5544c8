/** `attention-lab`: serves the built app. */
import { Command } from 'commander';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { reasonOf } from './files';
import { wholeNumber } from './options';
import { siteFolder } from './site';

async function serve({ port }: { port: number }): Promise<void> {
  const server = createServer(sirv(siteFolder, { etag: true, dev: true })).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error: Error) => {
    throw new InputError(messages.cli.serve.cannotListen(port, reasonOf(error)));
  });
  console.log(messages.cli.serve.listening(`http://localhost:${(server.address() as AddressInfo).port}/`));
}

export function serveCommand(): Command {
  const text = messages.cli.serve;
  return new Command('serve')
    .description(text.description)
    .option('--port <N>', text.port, wholeNumber(0, 65535), 4173)
    .action(serve);
}
