/** A link names a model of the hub that this browser lacks. Nothing is fetched until its reader agrees. */
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { publishedText } from '../../messages/published';
import { hubId } from '../../services/published/id';
import { readName } from '../../services/published/names';
import { listedAs } from '../../services/published/short-list';
import { useDeleted } from '../../state/library';
import { endpoint, getModel, useDownloads, useMirror } from '../../state/published';
import { showDialog } from '../../state/published-view';
import { Icon } from '../../ui/icon';
import { Notice } from '../../ui/notice';

export function LinkOffer({ linked }: { linked: string }): ReactNode {
  const text = publishedText();
  const deleted = useDeleted(hubId(linked));
  const isBegun = useDownloads(({ unfinished }) => unfinished?.some(({ name }) => name === linked));
  useMirror();
  let name: string, host: string;
  try {
    [name, host] = [readName(linked), new URL(endpoint()).host];
  } catch (error) {
    return (
      <div className="stays" data-testid="model-offer">
        <Notice error>
          <div className="row download-notice">
            <p>{(error as Error).message}</p>
            <button onClick={() => showDialog(true)}>{text.change}</button>
          </div>
        </Notice>
      </div>
    );
  }
  const listed = listedAs(name);
  return (
    <div className="stays" data-testid="model-offer">
      <Notice>
        <div className="row download-notice">
          <p>
            {deleted ? messages.library.wasDeleted(deleted.name) : text.link.names(name)}{' '}
            {text.link.source(host, listed?.licence)} {text.link.meanwhile}
          </p>
          <button className="primary" onClick={() => void getModel({ name })}>
            <Icon name="download" />
            {isBegun ? text.resume : listed ? text.downloadOf(listed.bytes) : text.download}
          </button>
          <button onClick={() => showDialog(true)}>{text.mirror}</button>
        </div>
      </Notice>
    </div>
  );
}
