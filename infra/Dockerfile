# Build from the repository's root: docker build -f infra/Dockerfile -t derlem .
FROM node:26-slim AS build
WORKDIR /derlem
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:26-slim
COPY --from=build /derlem /opt/derlem
RUN ln -s /opt/derlem/dist/app/derlem.cjs /usr/local/bin/derlem \
    && chmod +x /opt/derlem/dist/app/derlem.cjs \
    && install -d -o node /data
USER node
WORKDIR /data
ENV DERLEM_DATA=/data DERLEM_SERVICE_HOST=0.0.0.0
VOLUME /data
EXPOSE 8123
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8123/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["derlem"]
CMD ["run"]
