import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Icon, type IconName } from '../../ui/icon';
import { anyPage, useBounded, useLink, useLinked } from '../../state/link';
import { isComposing } from '../../ui/line-input';
import { Menu } from '../../ui/menu';
import { PageLink } from '../../ui/page-link';
import { lectureLink } from '../../state/links/lecture';
import { restore, useVisit } from '../../state/view';
import { AddViewButton } from './add-view-button';
import './lecture.css';
import { QrDialog } from './qr-dialog';
import { SlideQuestion } from './question';
import { useAbsence, useLecture } from './shelf';
import { click, showView } from './walk';

/** Where a letter is text, or picks an option. */
const TAKES_LETTERS = 'textarea, select, input:not([type=range], [type=checkbox], [type=radio])';
/** Where every key is the student's. */
const TAKES_KEYS = '.slide-question :is(textarea, dialog)';
const NOT_PRESENTING = {
  present: undefined,
  lecture: undefined,
  slide: undefined,
  click: undefined,
  solo: undefined,
};

/** Escape leaves any field, and Enter a field of one line, so that the next letter is the presenter's again. */
function leaveField(event: KeyboardEvent): void {
  const field = event.target as HTMLElement;
  if (!field.matches(TAKES_LETTERS) || field.closest('dialog') || isComposing(event)) return;
  if (event.key === 'Escape') {
    event.stopPropagation();
    field.blur();
  } else if (event.key === 'Enter' && field.matches('input')) {
    // A form is submitted only after the key has gone down.
    if (field.closest('form')) field.addEventListener('keyup', () => field.blur(), { once: true });
    else field.blur();
  }
}

function toggleFullScreen(): void {
  // An iPhone cannot, and a frame may not be allowed to. The page then stays as it is.
  if (!document.fullscreenEnabled) return;
  void (
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
  ).catch(() => {});
}

function BarButton({
  icon,
  label,
  testId,
  onClick,
}: {
  icon: IconName;
  label: string;
  testId: string;
  onClick(): void;
}): ReactNode {
  return (
    <button
      className="icon-only quiet"
      aria-label={label}
      title={label}
      data-testid={testId}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

/** Outside a lecture, Restore goes back to the page as it was when it was first presented. */
function useOpeningAddress(): string {
  const path = useLink((link) => link.path);
  const [opening, setOpening] = useState(() => ({ path, address: anyPage.to() }));
  if (opening.path !== path) setOpening({ path, address: anyPage.to() });
  return opening.address;
}

/** The bar and the keys of presenter mode. */
export function Presenter(): ReactNode {
  const text = messages.lecture.bar;
  const id = useLinked(anyPage, 'lecture');
  const named = useLecture(id);
  const absence = useAbsence(id);
  const lecture = named?.views.length ? named : undefined;
  const [slide] = useBounded(anyPage, 'slide', 1, 1, lecture?.views.length ?? 1);
  const isSolo = useLinked(anyPage, 'solo') !== undefined;
  const loading = useVisit((visit) => visit.loading);
  const opening = useOpeningAddress();
  const [showsCode, setShowsCode] = useState(false);
  const restoreView = (): void => void (lecture ? showView(lecture, slide - 1) : restore(opening));

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if ((event.target as Element).closest(TAKES_KEYS)) return;
    const move = event.key === 'PageDown' ? 1 : event.key === 'PageUp' ? -1 : undefined;
    const letters: Record<string, () => void> = {
      r: restoreView,
      q: () => setShowsCode(!showsCode),
      f: toggleFullScreen,
    };
    const letter = (event.target as Element).closest(TAKES_LETTERS)
      ? undefined
      : letters[event.key.toLowerCase()];
    if (move && showsCode) setShowsCode(false);
    else if (move && event.shiftKey && lecture) showView(lecture, slide - 1 + move, move);
    else if (letter) letter();
    else if (!move || !click(move, lecture, slide - 1)) return;
    // It comes first and stops here, so that a slider or a list in focus does not move as well.
    event.preventDefault();
    event.stopPropagation();
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keydown', onKey, { signal, capture: true });
    // After the field's own handlers, and before the page's use of Escape.
    document.addEventListener('keydown', leaveField, { signal });
    return () => listening.abort();
  }, []);

  return (
    <div className="presenter-dock">
      {lecture && <SlideQuestion lecture={lecture} index={slide - 1} />}
      <footer
        className="view-bar presenter"
        data-testid="presenter"
        data-repeats
        data-slide={lecture && slide}
      >
        {lecture && (
          <>
            <BarButton
              icon="back"
              label={text.back}
              testId="slide-back"
              onClick={() => click(-1, lecture, slide - 1)}
            />
            <span className="view-place">{text.place(slide, lecture.views.length)}</span>
            <BarButton
              icon="forward"
              label={text.forward}
              testId="slide-forward"
              onClick={() => click(1, lecture, slide - 1)}
            />
          </>
        )}
        <p className="view-title" role="status">
          {lecture ? (
            <bdi>{lecture.views[slide - 1].title}</bdi>
          ) : (
            <span className="note">{absence ?? text.hint}</span>
          )}
        </p>
        {loading && (
          <span className="note view-loading" data-testid="view-loading">
            {messages.ui.loading}
          </span>
        )}
        {!lecture && (
          <PageLink className="button" to={lectureLink} changes={NOT_PRESENTING}>
            {text.lectures}
          </PageLink>
        )}
        <BarButton icon="reset" label={text.restore} testId="restore" onClick={restoreView} />
        <BarButton icon="code" label={text.code} testId="qr" onClick={() => setShowsCode(true)} />
        <BarButton icon="expand" label={text.fullScreen} testId="full-screen" onClick={toggleFullScreen} />
        <Menu icon="more" label={text.menu} testId="presenter-menu">
          {isSolo && (
            <button className="menu-item" onClick={() => anyPage.change({ solo: undefined })}>
              {messages.figures.leaveSolo}
            </button>
          )}
          <AddViewButton />
          <PageLink className="menu-item" to={lectureLink} changes={{ ...NOT_PRESENTING, open: lecture?.id }}>
            {text.lectures}
          </PageLink>
        </Menu>
        <BarButton
          icon="close"
          label={text.stop}
          testId="stop-presenting"
          onClick={() => anyPage.change(NOT_PRESENTING)}
        />
        {showsCode && <QrDialog onClose={() => setShowsCode(false)} />}
      </footer>
    </div>
  );
}
