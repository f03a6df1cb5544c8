import type { DownloadFault } from '../../base/download';

const causes = {
  unreachable: 'there is no connection to its site.',
  stalled: 'the request timed out. Check the connection.',
  webPage: 'a web page came in its place. This network may want you to sign in first.',
};

export const loading = {
  failed:
    (what: string) =>
    (fault: DownloadFault): string =>
      `${what} could not be downloaded: ${typeof fault === 'number' ? `its site answered with error ${fault}.` : causes[fault]}`,
  model: (name: string): string => `The model “${name}”`,
  aligner: 'The built-in aligner',
  named: (name: string): string => `“${name}”`,
  fetching: (name: string): string => `Downloading “${name}”…`,
  recording: 'The recorded run',
  splitter: 'The Chinese word splitter',
  font: 'A font for the picture',
  catchingUp: 'Getting ready to compute on this device…',
  missingPart: 'A part of the app could not be downloaded. Reload the page to get it.',
  trouble: {
    outdated: 'The site has a new version, and no longer has the parts that this tab has yet to load.',
    failed: 'The site did not send a part of the app. Check the connection, or sign in to the network.',
    slow: 'A part of the app is slow to arrive. Check the connection.',
  },
  reload: 'Reload',
  reloadToUpdate: 'Reload to update',
};
