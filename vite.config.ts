import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export default defineConfig({
  root: 'src/web',
  // With hash routes, a relative base lets the same files work from any sub-path.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    chunkSizeWarningLimit: 700,
    // A strict content security policy refuses fonts and images in data URLs.
    assetsInlineLimit: 0,
  },
  worker: { format: 'es' },
  plugins: [
    react(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Playbench',
        short_name: 'Playbench',
        description: 'An arcade of strategy and puzzle games.',
        background_color: '#12151f',
        theme_color: '#12151f',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
        // Routes are in the hash, so any other path belongs to the server.
        navigateFallback: null,
        clientsClaim: true,
        skipWaiting: true,
      },
    }),
  ],
});
