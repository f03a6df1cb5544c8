import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../ui/theme.css';
import '../ui/controls.css';
import { openLibrary } from '../ui/library';
import { followLink } from '../ui/link';
import { prepareIsolation } from './isolation';
import { Shell } from './shell';
import { restoreTheme } from './theme-button';

restoreTheme();
followLink();
prepareIsolation();
await openLibrary();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Shell />
  </StrictMode>,
);
