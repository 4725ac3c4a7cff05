import { defineConfig } from "vitest/config";
import { boot } from "./plugins/boot.ts";
import { catalogues } from "./plugins/catalogues.ts";
import { files } from "./plugins/files.ts";
import { licences } from "./plugins/licences.ts";
import { markdown } from "./plugins/markdown.ts";
import { serviceWorker } from "./plugins/service-worker.ts";

export default defineConfig({
  base: "./",
  plugins: [boot(), catalogues(), markdown(), files(), licences(), serviceWorker()],
  test: {
    include: ["tests/**/*.test.ts"],
    environment: "happy-dom",
    setupFiles: "tests/setup.ts",
    testTimeout: 60_000,
  },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
