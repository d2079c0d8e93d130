# Untried: this file has not been built yet. docs/owners/operations.md says how to run it.
FROM node:22-bookworm-slim AS build
# For SQLite's module, where no prebuilt one fits.
RUN apt-get update && apt-get install -y --no-install-recommends python3 make g++
WORKDIR /app
COPY . .
# The install also builds, through the package's prepare script.
RUN npm ci --no-audit --no-fund && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
# The profile card brings its own Latin and Persian. These draw other scripts and emoji.
RUN apt-get update \
  && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data
COPY --from=build /app/package.json /app/LICENSE /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/examples /app/examples
RUN ln -s /app/dist/cli/main.js /usr/local/bin/guildhall

ENV NODE_ENV=production HOST=0.0.0.0 PORT=4400 GUILDHALL_DATA=/data
USER node
# So that a guildhall.yaml or .env in the volume is found.
WORKDIR /data
VOLUME /data
EXPOSE 4400
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["guildhall"]
CMD ["serve"]
