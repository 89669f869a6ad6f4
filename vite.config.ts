import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/**
 * The modes `shell` and `dev-shell` build the arcade without its games, for authors to put their own
 * in. The second has React's development build, whose errors are in words.
 */
const SHELLS = ['shell', 'dev-shell'];

/**
 * A hash of a chunk would differ between the shells wherever it imports React. With the build's one
 * digest in its place, most chunks come out the same, and ship once.
 */
const SHELL_CHUNKS = `assets/[name]-${process.env.PLAYBENCH_BUILD ?? '[hash]'}.js`;

export default defineConfig(({ mode }) => ({
  root: 'src/web',
  // With hash routes, a relative base lets the same files work from any sub-path.
  base: './',
  build: {
    outDir: `../../dist/${SHELLS.includes(mode) ? mode : 'web'}`,
    emptyOutDir: true,
    chunkSizeWarningLimit: mode === 'dev-shell' ? 1000 : 700,
    reportCompressedSize: false,
    // A strict content security policy refuses fonts and images in data URLs.
    assetsInlineLimit: 0,
    rolldownOptions: SHELLS.includes(mode) ? { output: { chunkFileNames: SHELL_CHUNKS } } : {},
    license: !SHELLS.includes(mode) && { fileName: 'NOTICES.md' },
  },
  define: mode === 'dev-shell' ? { 'process.env.NODE_ENV': '"development"' } : {},
  worker: { format: 'es', plugins: () => (SHELLS.includes(mode) ? [withoutGames()] : []) },
  plugins: [react(), SHELLS.includes(mode) ? withoutGames() : offlinePlay()],
}));

function withoutGames(): Plugin {
  const nothing = '\0no-game';
  return {
    name: 'without-games',
    enforce: 'pre',
    resolveId: { filter: { id: /\.\.\/games\// }, handler: () => nothing },
    load: { filter: { id: /no-game$/ }, handler: () => 'export {};' },
  };
}

function offlinePlay() {
  return VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Playbench',
      short_name: 'Playbench',
      description: 'An arcade of strategy, puzzle and action games.',
      background_color: '#12151f',
      theme_color: '#12151f',
      icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
      // The line-up is the host's to say. Offline, it is the last one heard, or else the default.
      runtimeCaching: [
        {
          urlPattern: /\/lineup\.json$/,
          handler: 'NetworkFirst',
          options: {
            cacheName: 'lineup',
            networkTimeoutSeconds: 3,
            plugins: [{ handlerDidError: () => Promise.resolve(Response.json({})) }],
          },
        },
      ],
      // Routes are in the hash, so any other path belongs to the server.
      navigateFallback: null,
      clientsClaim: true,
      skipWaiting: true,
    },
  });
}
