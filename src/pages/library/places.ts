/** Where each kind of item is made, and where it is shown. */
import { useLibrary } from '../../state/library';
import { parseLink, type Page } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { bleuLink } from '../../state/links/bleu';
import { compareLink } from '../../state/links/compare';
import { dataLink } from '../../state/links/data';
import { lectureLink } from '../../state/links/lecture';
import { lessonsLink } from '../../state/links/lessons';
import { outsideLink } from '../../state/links/outside';
import type { Schema, Values } from '../../state/links/schema';
import { statisticalLink } from '../../state/links/statistical';
import { trainLink } from '../../state/links/train';
import { translateLink } from '../../state/links/translate';
import { linkChangesFor } from '../../state/models';
import { linkToSystem, storedSystem } from '../../state/systems';
import type { Item, ItemKind } from '../../storage/item';

interface Place {
  madeOn: string;
  addressOf(item: Item): string;
}

/** The item's id goes in `parameter`, beside whatever its own address names. */
function on<S extends Schema>(page: Page<S>, parameter: keyof S): Place {
  const addressOf = ({ id, address = '' }: Item): string => {
    const named = Object.entries(page.read(address)).filter(([name]) =>
      parseLink(address).parameters.has(name),
    );
    return page.to({ ...Object.fromEntries(named), [parameter]: id } as Partial<Values<S>>);
  };
  return { madeOn: page.path, addressOf };
}

export const places: Record<ItemKind, Place> = {
  run: on(trainLink, 'run'),
  model: { madeOn: trainLink.path, addressOf: (item) => translateLink.to(linkChangesFor(item)) },
  system: {
    madeOn: statisticalLink.path,
    addressOf(item) {
      const system = storedSystem(item);
      return system ? linkToSystem(system) : statisticalLink.to({ system: item.id });
    },
  },
  corpus: on(dataLink, 'corpus'),
  aligner: on(alignLink, 'aligner'),
  report: on(compareLink, 'report'),
  texts: {
    madeOn: bleuLink.path,
    addressOf: (item) =>
      (item.address?.startsWith(compareLink.address())
        ? on(compareLink, 'texts')
        : on(bleuLink, 'texts')
      ).addressOf(item),
  },
  links: on(alignLink, 'gold'),
  lecture: on(lectureLink, 'open'),
  attention: on(outsideLink, 'file'),
  notes: { madeOn: compareLink.path, addressOf: ({ id }) => compareLink.to({ mode: 'errors', notes: id }) },
  answers: {
    madeOn: lectureLink.path,
    // Without their lecture they can still be exported.
    addressOf({ details }) {
      const { items } = useLibrary.getState();
      const lecture = items.find(({ kind, name }) => kind === 'lecture' && name === Object(details).subject);
      return lecture ? lectureLink.to({ open: lecture.id }) : lessonsLink.to();
    },
  },
};
