/** The Model menu's short list. Choosing one that is not here yet downloads it. */
import { useEffect, useId, type ReactNode } from 'react';
import { publishedText } from '../../messages/published';
import { hubId } from '../../services/published/id';
import { shortList, type Listed } from '../../services/published/short-list';
import { useHasModel } from '../../state/models';
import { getModel, lookForUnfinished, makeCurrent, useDownloads } from '../../state/published';
import { showDialog } from '../../state/published-view';
import { Icon } from '../../ui/icon';
import './published.css';

function Choice({ name, pair, bytes, licence }: Listed): ReactNode {
  const text = publishedText();
  const isHere = useHasModel(hubId(name));
  const begun = useDownloads(({ unfinished }) => unfinished?.find((each) => each.name === name));
  return (
    <button
      className="menu-item published-choice"
      data-published={name}
      title={name}
      onClick={() => void (isHere ? makeCurrent(hubId(name)) : getModel({ name }))}
    >
      <span>{text.pairs[pair]}</span> <span className="note">{name.split('/')[1]}</span>{' '}
      <span className="note terms">
        {isHere ? text.here : begun ? text.begun(begun.bytes / begun.size) : text.terms(bytes, licence)}
        {!isHere && <Icon name="download" />}
      </span>
    </button>
  );
}

export function Choices(): ReactNode {
  const text = publishedText();
  const heading = useId();
  useEffect(() => void lookForUnfinished(), []);
  return (
    <div className="model-group" role="group" aria-labelledby={heading}>
      <p className="note" id={heading}>
        {text.group}
      </p>
      {shortList.map((listed) => (
        <Choice key={listed.name} {...listed} />
      ))}
      <button className="menu-item" data-testid="other-published" onClick={() => showDialog(true)}>
        {text.other}
      </button>
    </div>
  );
}
