import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { messages } from '../../messages';
import { Dialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { OwnFilesNotice } from '../shared/own-files';
import { absolute, viewAddress } from '../../state/view';

/** What the largest QR code holds. A link is all ASCII. */
const LONGEST_LINK = 2953;
const OWN_MACHINE = ['localhost', '127.0.0.1', '[::1]'];

/** Black on white in both themes, with the margin that scanners need. */
function QrCode({ link }: { link: string }): ReactNode {
  const { data, size } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      className="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={messages.lecture.qr.label}
      data-link={link}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} shapeRendering="crispEdges" />
    </svg>
  );
}

/** The view as it is now, for the audience's phones. */
export function QrDialog({ onClose }: { onClose(): void }): ReactNode {
  const text = messages.lecture.qr;
  const link = absolute(viewAddress({ backend: undefined }));
  return (
    <Dialog title={text.title} className="qr-dialog" onClose={onClose}>
      {link.length > LONGEST_LINK ? (
        <Notice error>{text.tooLong}</Notice>
      ) : (
        <>
          <QrCode link={link} />
          <p className="note qr-link">{link}</p>
        </>
      )}
      <Notice>{OWN_MACHINE.includes(location.hostname) && text.ownMachine}</Notice>
      <OwnFilesNotice />
    </Dialog>
  );
}
