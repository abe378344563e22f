import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let any folder serve it.
  base: "./",
  worker: { format: "es" },
  server: { fs: { allow: ["../../.."] } },
});
