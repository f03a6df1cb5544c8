import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import '../ui/theme.css';
import '../ui/controls.css';
import { useLanguage } from '../state/language';
import { openLibrary } from '../state/library';
import { followLink } from '../state/link';
import { actOnceOnDoubleClicks } from '../ui/double-click';
import { prepareIsolation } from './isolation';
import { followLanguage } from './language';
import { adoptOldLectures } from './old-lectures';
import { takeDroppedFolders } from './published/folder-drop';
import { Shell } from './shell';
import { restoreTheme } from './theme-button';

/** A change of language draws everything again in place, so no component loses its state. */
function App(): ReactNode {
  useLanguage();
  return <Shell />;
}

restoreTheme();
followLink();
actOnceOnDoubleClicks();
takeDroppedFolders();
prepareIsolation();
await Promise.all([openLibrary(adoptOldLectures), followLanguage()]);
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
