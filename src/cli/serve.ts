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
import { bundleCorpora } from './bundled-corpora';
import { bundleItems, rebuiltWith } from './bundled-items';
import { reasonOf } from './files';
import { wholeNumber } from './options';
import { siteFolder } from './site';
import { serveSiteFiles, type SiteFiles } from './site-files';

const LOOPBACK = '127.0.0.1';

function setHeaders(response: ServerResponse): void {
  const policies = {
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
  };
  response.setHeaders(new Headers({ ...ISOLATION_HEADERS, ...policies }));
}

interface ServeOptions {
  port: number;
  host: string;
  corpora?: string;
  models?: string;
  lectures?: string;
}

/** What the options put in place of the build's own. */
async function addedFiles({ corpora, models, lectures }: ServeOptions): Promise<SiteFiles> {
  const bundle = await bundleItems([models, lectures]);
  for (const note of bundle.notes) console.error(note);
  return new Map([
    ...(corpora === undefined ? [] : await bundleCorpora(corpora)),
    ...(bundle.items.length === 0 ? [] : await rebuiltWith(siteFolder, bundle)),
  ]);
}

async function serve(options: ServeOptions): Promise<void> {
  const { port, host } = options;
  const site = sirv(siteFolder, { etag: true, dev: true, gzip: true });
  const added = serveSiteFiles(await addedFiles(options));
  const server = createServer((request, response) => {
    setHeaders(response);
    added(request, response, () => site(request, response));
  });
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
    .option('--models <DIR>', text.models)
    .option('--lectures <DIR>', text.lectures)
    .action(serve);
}
