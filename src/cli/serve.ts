/** `attention-lab`: serves the built app. */
import { Command } from 'commander';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import sirv from 'sirv';
import { InputError } from '../base/input-error';
import { CONTENT_SECURITY_POLICY, ISOLATION_HEADERS } from '../base/security-policy';
import { messages } from '../messages';
import { cli } from '../messages/en/cli';
import { bundleCorpora, serveSiteFiles } from './bundled-corpora';
import { reasonOf } from './files';
import { wholeNumber } from './options';
import { siteFolder } from './site';

const LOOPBACK = '127.0.0.1';

function setHeaders(response: ServerResponse): void {
  const policies = {
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
  };
  response.setHeaders(new Headers({ ...ISOLATION_HEADERS, ...policies }));
}

async function serve({
  port,
  host,
  corpora,
}: {
  port: number;
  host: string;
  corpora?: string;
}): Promise<void> {
  const site = sirv(siteFolder, { etag: true, dev: true, gzip: true, setHeaders });
  const bundled = serveSiteFiles(corpora === undefined ? new Map() : await bundleCorpora(corpora));
  const server = createServer((request, response) =>
    bundled(request, response, () => site(request, response)),
  );
  server.listen(port, host);
  await once(server, 'listening').catch((error: Error) => {
    throw new InputError(cli.serve.cannotListen(port, reasonOf(error)));
  });
  console.log(
    cli.serve.listening(
      `http://${host === LOOPBACK ? 'localhost' : isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
    ),
  );
}

export function serveCommand(): Command {
  const text = cli.serve;
  return new Command('serve')
    .description(text.description)
    .option('--port <N>', text.port, wholeNumber(0, 65535), 4173)
    .option('--host <ADDRESS>', text.host, LOOPBACK)
    .option('--corpora <DIR>', messages.corpus.command.corpora)
    .action(serve);
}
