import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  clearScreen: false,
  build: {
    // Newer syntax, in scripts and styles, is rewritten for these. eslint.browsers.js checks the rest.
    target: ["safari15.4", "ios15.4", "chrome105", "firefox121"],
    // Parlor's Content-Security-Policy allows no font in a data: URL.
    assetsInlineLimit: 0,
    // The built app ships in Parlor's package, with other people's code and a typeface in it.
    license: { fileName: "licenses.md" },
  },
  define: { PARLOR_URL: JSON.stringify(process.env.PARLOR_URL ?? "") },
});
