import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  clearScreen: false,
  define: { PARLOR_URL: JSON.stringify(process.env.PARLOR_URL || "http://localhost:3000") },
});
