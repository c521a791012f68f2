import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  clearScreen: false,
  // Parlor's Content-Security-Policy allows no font in a data: URL.
  build: { assetsInlineLimit: 0 },
  define: { PARLOR_URL: JSON.stringify(process.env.PARLOR_URL ?? "") },
});
