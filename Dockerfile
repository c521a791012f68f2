# The full image has the compiler that better-sqlite3 needs where it finds no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
# Without scripts, since the package's own would build the sources, which aren't here yet.
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY tsconfig.json ./
COPY src src
RUN npx tsc && chmod +x dist/cli.js && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim AS web
WORKDIR /app/web
COPY web/package.json web/package-lock.json ./
RUN npm ci --ignore-scripts
COPY openapi.yaml /app/
COPY web ./
RUN npm run build

FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATABASE_URL=/data/parlor.db
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=web /app/web/dist dist/web
COPY package.json openapi.yaml ./
COPY data data
COPY migrations migrations
# On SQLite, Parlor starts only with a volume here. VOLUME would hide a missing one behind a
# nameless one, and some platforms refuse it.
ENV PARLOR_VOLUME=/data
RUN install -d -o node -g node /data && ln -s /app/dist/cli.js /usr/local/bin/parlor
USER node
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
# With no shell and no npm in between, SIGTERM reaches the server.
ENTRYPOINT ["node", "/app/dist/cli.js"]
CMD ["serve"]
