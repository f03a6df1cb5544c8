import { useId, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import { NumberField } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { LineInput } from '../../ui/line-input';
import { useDraft } from '../../ui/use-draft';
import { WritingBox } from '../../ui/writing-box';
import { asks } from './answers';
import { leadsToPage, LIMITS, type Lecture, type View } from './lecture-file';
import { AnswerBox } from './question';
import { addressInLink } from './shelf';

export const minutesOf = (views: View[]): number => sum(views.map(({ minutes }) => minutes));

const clock = (minute: number): string =>
  `${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, '0')}`;

interface Props {
  lecture: Lecture;
  showsNotes: boolean;
  onAnswer(): void;
  onShow(index: number): void;
  onRemove(index: number): void;
  /** Without it the list cannot be edited. */
  onChange?(views: View[]): void;
}

interface FieldProps {
  view: View;
  number: number;
  onChange(view: View): void;
}

/** An address that is refused stays in the box with the reason, and the view keeps the one that it had. */
function AddressField({ view, number, onChange }: FieldProps): ReactNode {
  const [typed, setTyped] = useDraft(view.address);
  const [refusal, setRefusal] = useState<{ of: string; reason: string }>();
  const reason = refusal?.of === typed ? refusal.reason : undefined;
  const take = (): void => {
    if (typed === view.address) return;
    try {
      onChange({ ...view, address: addressInLink(typed) });
      setTyped(undefined);
    } catch (error) {
      setRefusal({ of: typed, reason: (error as Error).message });
    }
  };
  return (
    <>
      <LineInput
        className="note"
        dir="ltr"
        aria-label={messages.lecture.list.address(number)}
        aria-invalid={reason !== undefined || !leadsToPage(view)}
        value={typed}
        onChange={setTyped}
        onEnter={take}
        onBlur={take}
      />
      {reason && (
        <p className="note warning" role="alert">
          {reason}
        </p>
      )}
    </>
  );
}

function Fields({ view, number, onChange, showsNotes }: FieldProps & Pick<Props, 'showsNotes'>): ReactNode {
  const text = messages.lecture.list;
  return (
    <>
      <div className="view-text">
        <input
          type="text"
          dir="auto"
          aria-label={text.title(number)}
          maxLength={LIMITS.title}
          value={view.title}
          onChange={({ target }) => onChange({ ...view, title: target.value })}
        />
        {showsNotes && (
          <input
            type="text"
            dir="auto"
            className="note"
            aria-label={text.note(number)}
            placeholder={text.noNote}
            maxLength={LIMITS.note}
            value={view.note ?? ''}
            onChange={({ target }) => onChange({ ...view, note: target.value || undefined })}
          />
        )}
        <AddressField {...{ view, number, onChange }} />
      </div>
      <label className="field" title={text.clicksHint}>
        <span>{text.clicks}</span>
        <input
          type="number"
          min={0}
          max={LIMITS.clicks}
          placeholder={text.allClicks}
          value={view.clicks ?? ''}
          onChange={({ target }) =>
            target.validity.valid &&
            onChange({ ...view, clicks: target.value ? target.valueAsNumber : undefined })
          }
        />
      </label>
      <NumberField
        label={text.minutes}
        value={view.minutes}
        min={0}
        max={LIMITS.minutes}
        step="any"
        onChange={(minutes) => onChange({ ...view, minutes })}
      />
    </>
  );
}

/** The box for the answer shows while the lecture is edited too, so that its author can try it. */
function Question({
  lecture,
  index,
  onAnswer,
  onChange,
}: Pick<Props, 'lecture' | 'onAnswer' | 'onChange'> & { index: number }): ReactNode {
  const text = messages.lecture.list;
  const id = useId();
  const view = lecture.views[index];
  if (!onChange && !asks(view)) return null;
  return (
    <div className="view-question" data-asks={asks(view) || undefined}>
      <div id={id} dir="auto">
        {onChange ? (
          <WritingBox
            label={text.question(index + 1)}
            placeholder={text.noQuestion}
            value={view.question ?? ''}
            limit={LIMITS.question}
            onChange={(typed) =>
              onChange(lecture.views.with(index, { ...view, question: typed || undefined }))
            }
          />
        ) : (
          view.question
        )}
      </div>
      {asks(view) && <AnswerBox {...{ lecture, index }} question={id} onWrite={onAnswer} />}
    </div>
  );
}

/** A lecture's views in order, each with the minute at which it starts. */
export function ViewList({ lecture, showsNotes, onShow, onRemove, onChange, onAnswer }: Props): ReactNode {
  const text = messages.lecture.list;
  const { views } = lecture;
  const list = useRef<HTMLOListElement>(null);
  const move = (from: number, by: 1 | -1): void => {
    if (!views[from + by]) return;
    flushSync(() => onChange!(views.toSpliced(from, 1).toSpliced(from + by, 0, views[from])));
    // The focus goes with the view, so that pressing again moves it further.
    list.current!.children[from + by].querySelector<HTMLElement>(`[data-move="${by}"]`)!.focus();
  };
  return (
    <>
      <ol className="view-list" ref={list}>
        {views.map((view, index) => (
          <li key={index} data-address={view.address}>
            <span className="note view-start">{clock(Math.round(minutesOf(views.slice(0, index))))}</span>
            {onChange ? (
              <Fields
                {...{ view, showsNotes }}
                number={index + 1}
                onChange={(changed) => onChange(views.with(index, changed))}
              />
            ) : (
              <>
                <div className="view-text">
                  <b dir="auto">{view.title}</b>
                  <p className="note" dir="auto">
                    {showsNotes && view.note}
                  </p>
                </div>
                <span className="note">{text.length(view.minutes)}</span>
              </>
            )}
            <div className="view-buttons">
              <button
                className="icon-only"
                aria-label={text.show(index + 1)}
                title={text.show(index + 1)}
                disabled={!leadsToPage(view)}
                onClick={() => onShow(index)}
              >
                <Icon name="play" />
              </button>
              {onChange && (
                <>
                  {([-1, 1] as const).map((by) => (
                    <button
                      key={by}
                      className="icon-only quiet"
                      data-move={by}
                      aria-label={(by < 0 ? text.up : text.down)(index + 1)}
                      aria-disabled={!views[index + by]}
                      onClick={() => move(index, by)}
                    >
                      <Icon name={by < 0 ? 'up' : 'down'} />
                    </button>
                  ))}
                  <button
                    className="icon-only quiet"
                    aria-label={text.remove(index + 1)}
                    onClick={() => onRemove(index)}
                  >
                    <Icon name="close" />
                  </button>
                </>
              )}
            </div>
            {!leadsToPage(view) && (
              <p className="view-question warning" data-testid="stray-view">
                {text.stray(view.address)}
              </p>
            )}
            <Question {...{ lecture, index, onAnswer, onChange }} />
          </li>
        ))}
      </ol>
      {views.length === 0 && <p className="note">{text.empty}</p>}
    </>
  );
}
