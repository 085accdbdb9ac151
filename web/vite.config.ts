import { defineConfig } from "vite";

export default defineConfig({
  base: "/static/",
  build: {
    outDir: "../src/ginrummy/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The bundle is committed, so names stay fixed and the server revalidates by ETag instead.
    rolldownOptions: {
      output: {
        entryFileNames: "app.js",
        chunkFileNames: "[name].js",
        assetFileNames: "[name][extname]",
      },
    },
  },
});
