import { defineConfig } from 'vite'

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

export default defineConfig({
  base: './',
  appType: 'mpa',
  build: {
    // Inlined assets are data: URLs, which the policy refuses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The package's `sideEffects: false` would cover these modules too.
    rolldownOptions: { treeshake: false },
  },
  worker: { format: 'es' },
  server: { fs: { allow: ['.', '../pkg'] } },
  plugins: [
    {
      name: 'content-security-policy',
      // The development server's error overlay needs inline styles.
      apply: 'build',
      transformIndexHtml: () => [
        { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
      ],
    },
  ],
})
