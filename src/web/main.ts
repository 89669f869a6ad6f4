import '@fontsource-variable/bricolage-grotesque/wght.css';
import { z } from 'zod';
import '../ui/kit.css';
import './shell.css';

// Zod otherwise tries `eval`, which a content security policy reports. It decides when a schema is
// made, so the rest of the arcade is loaded afterwards.
z.config({ jitless: true });

void import('./start.tsx').then(({ start }) => start());
