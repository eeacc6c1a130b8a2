// Builds every folder that has an index.html into a page that the desktop shell loads from disk.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

const root = import.meta.dirname;
const pages = [root, join(root, "sidegames")]
  .flatMap((parent) => readdirSync(parent).map((folder) => [folder, join(parent, folder, "index.html")]))
  .filter(([, page]) => existsSync(page));

export default defineConfig({
  root,
  base: "./",
  publicDir: "generated/public",
  cacheDir: "../.cache/vite",
  plugins: [react()],
  build: {
    outDir: "../desktop/fangcun_desktop/pages",
    emptyOutDir: true,
    // The only browser is the Chromium inside Qt WebEngine.
    target: "chrome130",
    license: { fileName: "LICENSES.md" },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { input: Object.fromEntries(pages) },
  },
  test: { include: ["**/*.test.{ts,tsx}"], passWithNoTests: true },
});
