/** Copies a figure's embed code, with a height that is measured on the embed itself. */
import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { useResult, type Context } from '../../state/job';
import { absolute, viewAddress } from '../../state/view';
import { Progress } from '../progress';
import { copyText, CopyResult, type Copied } from '../share';
import { MEASURING, type HeightMessage } from './embed-message';
import type { Figure } from './number-files';

/** Columns of course pages, on both sides of each width at which a figure changes its layout. */
const COLUMN_WIDTHS = [600, 660, 760, 880, 950, 1120];
/** For a scroll bar, or a caption that takes another line when the reader points elsewhere. */
const SPARE_HEIGHT = 24;
/** What the bar below, the sentence box and the lack of width add to a figure's height on its page, roughly. */
const GUESSED = { extra: 100, box: 56 };
const PATIENCE_MS = 90_000;

/** Where the host allows a script, the frame follows its figure to a phone's width or a longer sentence. */
const FOLLOWER =
  "<script>addEventListener('message',function(e){if(e.data&&e.data.attentionLab)document.querySelectorAll('iframe').forEach(function(f){if(f.contentWindow===e.source)f.height=e.data.attentionLab.height})})</script>";

function embedCode(title: string, link: string, height: number): string {
  // An inert document, in which the frame does not load, does the escaping.
  const frame = document.implementation.createHTMLDocument().createElement('iframe');
  Object.assign(frame, { src: link, title, width: '100%', height });
  frame.setAttribute('loading', 'lazy');
  frame.setAttribute('style', 'border: 0');
  return `${frame.outerHTML}\n${FOLLOWER}`;
}

/** Opens the embed out of sight, and gives the most that it needs in any column. */
function measure(link: string, { report, signal }: Context<number>): Promise<number> {
  const frame = document.createElement('iframe');
  const address = new URL(link);
  // This also makes it another address than ours, without which Firefox would not load it.
  address.searchParams.set(MEASURING, '1');
  Object.assign(frame, { src: address, width: COLUMN_WIDTHS[0], height: 2000, inert: true });
  frame.style.cssText = 'position: fixed; top: 0; left: 0; z-index: -1; border: 0; opacity: 0';
  const heights: number[] = [];
  return new Promise((resolve) => {
    const hear = ({ source, data }: MessageEvent<HeightMessage>): void => {
      if (source !== frame.contentWindow) return;
      // A zoomed page rounds the width.
      if (Math.abs(data.attentionLab.width - COLUMN_WIDTHS[heights.length]) > 2) return;
      report(heights.push(data.attentionLab.height) / COLUMN_WIDTHS.length);
      if (heights.length < COLUMN_WIDTHS.length)
        return void (frame.width = String(COLUMN_WIDTHS[heights.length]));
      close();
      resolve(Math.max(...heights) + SPARE_HEIGHT);
    };
    const close = (): void => {
      window.removeEventListener('message', hear);
      frame.remove();
    };
    window.addEventListener('message', hear);
    signal.addEventListener('abort', close);
    document.body.append(frame);
  });
}

export function EmbedButton({ figure, box }: { figure: Figure; box?: true }): ReactNode {
  const text = messages.figures;
  const label = box ? text.copyEmbedWithBox : text.copyEmbed;
  const [guess, setGuess] = useState<{ copied: Copied; refine(context: Context<number>): Promise<Copied> }>();
  const fitting = useResult(guess?.refine, { timeoutMs: PATIENCE_MS });

  // A guess is copied at once, since the user may paste before the figure has been measured.
  const copy = async (): Promise<void> => {
    const link = absolute(viewAddress({ solo: figure.id, embed: true, box }));
    const copyAt = (height: number): Promise<Copied> => copyText(embedCode(figure.title, link, height));
    const { offsetHeight } = document.querySelector<HTMLElement>(`[data-panel-id="${figure.id}"]`)!;
    const copied = await copyAt(offsetHeight + GUESSED.extra + (box ? GUESSED.box : 0));
    setGuess({ copied, refine: async (context) => copyAt(await measure(link, context)) });
  };
  return (
    <>
      <button
        className="menu-item"
        data-testid={box ? 'figure-embed-box' : 'figure-embed'}
        onClick={(event) => {
          // The menu stays open, to show the result.
          event.stopPropagation();
          if (!fitting.pending) void copy();
        }}
      >
        {label}
      </button>
      {fitting.pending && (
        <div className="copy-result">
          <Progress label={text.measuring} done={fitting.progress} />
        </div>
      )}
      {guess && !fitting.pending && (
        <CopyResult label={label} {...(fitting.value ?? guess.copied)}>
          {!fitting.value && <p className="note">{text.notMeasured}</p>}
        </CopyResult>
      )}
    </>
  );
}
